"""Siko's guide: its text, and what its engine adds."""

from pathlib import Path

from companion.games.options import declared
from companion.games.sentences import gettext as _
from companion.games.sentences import joined
from companion.games.siko.cards import Card
from companion.games.siko.options import Options
from companion.games.siko.rules import Siko
from companion.games.siko.state import Game
from companion.reference.answer import Match
from companion.reference.guide import Guide, Lookup, Part, TableInfo
from companion.reference.house import HouseRules
from companion.reference.siko import checker, stack, sums
from companion.reference.siko.reading import Move, read
from companion.reference.siko.waiting import Waiting, suspended, waiting_in
from companion.reference.text import Statement, Verdict, read_entries

_RULES = Siko()
LIMIT_IS_IN = ("out", "minute-end")
"""The statements that say so if another limit waits for the next deal."""
_STACK_SUMS = ("stack-adds", "several-effects")
_HAND_SUMS = ("out", "out-at-once")


class SikoGuide(Guide):
    kind = Siko.kind
    title = Siko.title

    def __init__(self) -> None:
        names = {card.value: (card.facts.name, *card.facts.aliases) for card in Card}
        super().__init__(read_entries(Path(__file__).with_name("rules.toml"), names))

    def tools(self, table: TableInfo) -> list[Part]:
        return [Part("rules/siko/cards.html", checker.shown(_options(table).siko_mode))]

    def lookups(self) -> dict[str, Lookup]:
        return {"stack": checker.LOOKUP}

    def cards_named(self, text: str) -> set[str]:
        # Siko is as likely to be the game or the shout.
        return {card.value for card in read(text).cards if card is not Card.SIKO}

    def statement_at(self, key: str, table: TableInfo) -> Statement:
        game = _running(table)
        return super().statement_at("standard" if game and key in suspended(game) else key, table)

    def house_rules(self, table: TableInfo) -> HouseRules:
        """A game keeps the limit that it was dealt with."""
        options, game = _options(table), _running(table)
        if game is None or game.out_at == options.out_at:
            return HouseRules.of(options)
        house = HouseRules.of(options.model_copy(update={"out_at": game.out_at}))
        coming = declared(Options)["out_at"].log_line(options.out_at)
        house.in_short.append(coming)
        for key in LIMIT_IS_IN:
            house.replaced[key] = joined(
                [house.replaced.get(key) or self.statements[key].text, coming]
            )
        return house

    def waiting_part(self, table: TableInfo) -> Part | None:
        waiting = _waiting(table)
        rule = self.statement_at(waiting.statement, table) if waiting else None
        return Part(
            "rules/siko/now.html", {"waiting": waiting, "rule": rule, "settled": _settled(table)}
        )

    def waiting(self, table: TableInfo, question: str) -> Match | None:
        waiting = _waiting(table)
        if waiting is None:
            return None
        cards = ", ".join(str(each.card.label) for each in waiting.answers)
        hand = sums.hand_sum(read(question), _limit(table), sum(waiting.stack))
        said = [
            waiting.headline,
            waiting.out_with and f"{waiting.out_with}.",
            hand if waiting.out_with else "",
            _("It can be answered with: {cards}.").format(cards=cards),
            waiting.otherwise,
        ]
        statement = self.statement_at(waiting.statement, table)
        return Match(_("What can I play now?"), None, statement, " ".join(filter(None, said)))

    def decided(self, table: TableInfo, question: str) -> Match | None:
        waiting = _waiting(table)
        move = read(question, waiting.victims if waiting else ()).move
        if move and waiting:
            return self._against(waiting, move, table)
        if move is None or move.on is None:
            return None
        if move.on is _settled(table):
            key = "standard-after" if move.on is Card.SIKO else "take-settled"
            statement = self.statement_at(key, table)
            return Match(statement.questions[0].text, None, statement)
        checked = stack.check_move(move.card, move.on, _options(table).siko_mode, stops=move.stops)
        if stack.is_answer(checked, move.on):
            asked = _("Can I answer {on} with {card}?")
        else:
            asked = _("With nothing aimed at me, can I play {card} on {on}?")
        asked = asked.format(card=move.card.label, on=move.on.label)
        statement = self.statement_at(checked.statement, table)
        return Match(asked, checked.verdict, statement, str(checked.reason))

    def _against(self, waiting: Waiting, move: Move, table: TableInfo) -> Match | None:
        """None if the question may be about something other than what waits."""
        follows_hit = waiting.is_hit and not move.stops and move.card is not Card.GHOSTED
        if follows_hit or move.on not in (None, *waiting.named_by):
            return None
        judged = waiting.judged(move.card)
        asked = _("Facing {attack}, can I play {card}?")
        return Match(
            asked.format(attack=waiting.name, card=move.card.label),
            Verdict.of(judged.answers),
            self.statement_at(judged.statement, table),
            f"{waiting.headline} {move.card.label}: {judged.reason}",
        )

    def worked_out(self, table: TableInfo, question: str, statement: Statement) -> str:
        key, game = statement.key, _running(table)
        if key in _STACK_SUMS:
            return sums.stack_sum(read(question))
        if key in _HAND_SUMS:
            return sums.hand_sum(read(question), _limit(table))
        if game and key.startswith("saver") and game.life_saved is not None:
            return _("The Life Saver has been used in this game.")
        if game and key.startswith("mercy") and game.mercy_used:
            return _("The Mercy Rejoin has been used in this game.")
        return ""


def _options(table: TableInfo) -> Options:
    return _RULES.options(table.options)


def _running(table: TableInfo) -> Game | None:
    return table.state if isinstance(table.state, Game) and not table.state.over else None


def _limit(table: TableInfo) -> int:
    return (_running(table) or _options(table)).out_at


def _settled(table: TableInfo) -> Card | None:
    """With nothing waiting, an attack or a Siko on top of the pile has been dealt with."""
    game = _running(table)
    return game.top if game and (game.top.is_attack or game.top is Card.SIKO) else None


def _waiting(table: TableInfo) -> Waiting | None:
    game = _running(table)
    return waiting_in(game, _options(table), table.names) if game else None
