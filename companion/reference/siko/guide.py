"""Siko's guide: its text, and the questions that its engine works out."""

import re
from pathlib import Path
from typing import Any

from companion.games.sentences import gettext as _
from companion.games.siko.cards import Card
from companion.games.siko.rules import Siko
from companion.games.siko.state import Game
from companion.reference.answer import Answer, engine_answer
from companion.reference.ask.opinion import Adviser
from companion.reference.ask.question import Question
from companion.reference.guide import Facing, Guide, Lookup, TableInfo
from companion.reference.siko import card_on_card, checker, facing, stack, this_game
from companion.reference.siko.lexicon import LEXICON, cards_named
from companion.reference.siko.sums import answer_sum
from companion.reference.text import Verdict, read_entries

_HERE = Path(__file__).parent
_RULES = Siko()


class SikoGuide(Guide):
    kind = Siko.kind
    title = Siko.title

    def __init__(self) -> None:
        names = {card.value: (card.facts.name, *card.facts.aliases) for card in Card}
        super().__init__(read_entries(_HERE / "rules.toml", names), LEXICON, Adviser.read(_HERE))

    def tools(self, table: TableInfo) -> list[tuple[str, Any]]:
        return [(checker.TEMPLATE, checker.shown(_RULES.options(table.options).siko_mode))]

    def lookups(self) -> dict[str, Lookup]:
        return {"stack": checker.LOOKUP}

    def facing(self, table: TableInfo) -> Facing | None:
        if not isinstance(table.state, Game):
            return None
        return facing.choices(table.state, _RULES.options(table.options), table.names)

    def restricts_play(self, table: TableInfo) -> bool:
        return isinstance(table.state, Game) and facing.waiting_attack(table.state) is not None

    def answer(self, question: Question, table: TableInfo) -> Answer | None:
        options = _RULES.options(table.options)
        if isinstance(table.state, Game) and not table.state.over:
            # A new limit holds only from the next deal.
            options = options.model_copy(update={"out_at": table.state.out_at})
        if named := re.search(r"\b(standard|extreme)\b", question.whole):
            options = options.model_copy(update={"siko_mode": named[0]})
        elif isinstance(table.state, Game) and (
            now := this_game.answer(question, table.state, options, table.names)
        ):
            return now
        if options.mercy_seconds == 0 and re.match(r"can \S+ (?:still )?rejoin\b", question.asked):
            return engine_answer(_("Can I still rejoin?"), Verdict.NO, "", "mercy")
        return answer_sum(question, options) or card_on_card.answer(question, options.siko_mode)

    def answers_by_name(self, text: str, table: TableInfo) -> list[Answer]:
        cards = cards_named(text)
        if len(cards) == 1 and isinstance(table.state, Game):
            attack = facing.waiting_attack(table.state)
            return [this_game.check_against_attack(attack, cards[0], table.state)] if attack else []
        if len(cards) != 2:
            return []
        # Which goes on which is a matter of grammar, so both ways round are answered.
        mode = _RULES.options(table.options).siko_mode
        orders = dict.fromkeys([(cards[0], cards[1]), (cards[1], cards[0])])
        return [stack.check(card, on, mode) for card, on in orders]
