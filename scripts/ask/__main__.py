"""Rewrites each game's weights from the taught questions, and prints every figure in docs/ask.md.

It needs the `train` extra. The held-back questions are read only to be scored.
"""

import argparse
import zlib
from functools import partial
from pathlib import Path

import django
from django.conf import settings
from django.utils import translation

import companion
from companion.games.sentences import translate_with
from companion.reference.catalogue import GUIDES
from companion.reference.ranking import ranked
from companion.reference.ranking.classifier import WEIGHTS, Classifier
from scripts.ask.fitting import fit
from scripts.ask.lessons import lesson, own_cases, sets_of
from scripts.ask.scoring import Score

PARTS = 5


def train():
    cases = own_cases() + [case for cases in sets_of("taught").values() for case in cases]
    lessons = list(map(lesson, cases))
    for kind in GUIDES:
        text = "\n".join([*fit(kind, lessons), ""])
        (WEIGHTS / f"{kind}.tsv").write_text(text, encoding="utf-8", newline="\n")
    print(f"weights: {sum(path.stat().st_size for path in WEIGHTS.iterdir()):,} bytes")


def score_held_back():
    for name, cases in sets_of("held_back").items():
        print(f"{name}\n{Score().add_answers(cases)}")


def tune():
    """Scores each fifth of the taught questions with weights that were fitted on the rest."""
    own = list(map(lesson, own_cases()))
    taught = {
        name: [(_part_of(case, at), case, lesson(case)) for at, case in enumerate(cases)]
        for name, cases in sets_of("taught").items()
    }
    scores = {name: Score() for name in taught}
    for out in range(PARTS):
        kept = [each for rows in taught.values() for part, _case, each in rows if part != out]
        classifiers = {kind: Classifier(fit(kind, own + kept)) for kind in GUIDES}
        rank = partial(ranked, classifiers=classifiers.__getitem__)
        for name, rows in taught.items():
            scores[name].add_rankings([case for part, case, _each in rows if part == out], rank)
    for name, score in scores.items():
        print(f"{name}, left out\n{score}")


def _part_of(case, line):
    """The other languages ask much the same things, so a statement's are all left out together."""
    if "lang" in case and case["statements"]:
        return zlib.crc32(case["statements"][0].encode()) % PARTS
    return line % PARTS


def set_up_translations():
    """Without the product's settings, which would make a folder for its data."""
    settings.configure(LOCALE_PATHS=[Path(companion.__file__).with_name("locale")])
    django.setup()
    translate_with(translation.gettext, translation.ngettext)


def main():
    parser = argparse.ArgumentParser(prog="python -m scripts.ask", description=__doc__)
    only = parser.add_mutually_exclusive_group()
    only.add_argument("--tune", action="store_true", help="score on taught questions left out")
    only.add_argument("--no-score", action="store_true", help="leave the held-back ones unread")
    arguments = parser.parse_args()
    set_up_translations()
    if arguments.tune:
        tune()
        return
    train()
    if not arguments.no_score:
        score_held_back()


if __name__ == "__main__":
    main()
