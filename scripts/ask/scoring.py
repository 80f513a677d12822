"""Scores the ranker, and Ask's verdicts, on labelled questions."""

import time
from collections import Counter

from django.utils.translation import override

from companion.reference.asking import ask
from companion.reference.ranking import ranked
from scripts.ask.lessons import kind_of

FIRST, AMONG_THREE = "right rule first", "among three"
TURNED_AWAY, WRONGLY_TURNED_AWAY = "off the subject, and turned away", "wrongly turned away"
GIVEN, WRONG_WAY_ROUND = "verdict given", "verdict the wrong way round"


class Score:
    """Counts only, so that whoever is tuning never sees a held-back question."""

    def __init__(self):
        self.asked, self.passed, self.seconds = Counter(), Counter(), []

    def add_rankings(self, cases, rank=ranked):
        """English is the active language throughout, as for a program that names none."""
        for case in _needing_no_table(cases):
            began = time.process_time()
            found = [key for _kind, key in rank(kind_of(case), case["q"])]
            self.seconds.append(time.process_time() - began)
            self._mark_rules(case, found)
        return self

    def add_answers(self, cases):
        """As Ask answers a reader of the question's language, with the engine's part too."""
        for case in _needing_no_table(cases):
            began = time.process_time()
            with override(case.get("lang", "en")):
                answer = ask(case["q"], case.get("game"))
            self.seconds.append(time.process_time() - began)
            self._mark_rules(case, [match.statement.key for match in answer.matches])
            if verdict := case.get("verdict"):
                self._mark(GIVEN, answer.verdict is not None)
                self._mark(WRONG_WAY_ROUND, answer.verdict not in (verdict, None))
        return self

    def share(self, measure):
        return self.passed[measure] / self.asked[measure]

    def _mark_rules(self, case, found):
        if case.get("statements") == [] or case.get("basis") == ["none"]:
            self._mark(TURNED_AWAY, not found)
            return
        self._mark(WRONGLY_TURNED_AWAY, not found)
        if wanted := set(case.get("statements", ())):
            self._mark(FIRST, not wanted.isdisjoint(found[:1]))
            self._mark(AMONG_THREE, not wanted.isdisjoint(found[:3]))

    def _mark(self, measure, holds):
        self.asked[measure] += 1
        self.passed[measure] += holds

    def __str__(self):
        times = sorted(seconds * 1000 for seconds in self.seconds)
        lines = [
            f"  {measure}: {self.passed[measure]} of {asked}, {self.share(measure):.1%}"
            for measure, asked in sorted(self.asked.items())
        ]
        speed = f"  median {times[len(times) // 2]:.1f} ms, slowest {times[-1]:.1f} ms"
        return "\n".join([*lines, speed])


def _needing_no_table(cases):
    return [case for case in cases if not case.get("options") and not case.get("after")]
