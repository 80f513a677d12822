"""Questions about the game on the table: what answers this attack, the turn and the counts."""

import re
from collections.abc import Mapping
from dataclasses import replace

from companion.games.sentences import gettext as _
from companion.games.siko.answers import answers_to_hit, objection
from companion.games.siko.cards import Card, Effect
from companion.games.siko.options import Options
from companion.games.siko.prompts import needs_starter, turn_is_guess
from companion.games.siko.state import Attack, Direction, Game, Hit, Seat
from companion.reference.answer import Answer, engine_answer
from companion.reference.ask.question import Frame, Question
from companion.reference.siko import card_on_card, facing, stack
from companion.reference.siko.lexicon import LEXICON
from companion.reference.text import Verdict

_CARD = re.compile(rf"\b(?:{LEXICON.classes['CARD']})\b")
_SUPPOSES = re.compile(r"\b(?:if|when|after|first|start|later|lastcard|win)\b")
_WHAT_NOW = re.compile(r"^(?:what|which) .*(?:can \S+ (?:play|do|stack)|options|answer|block)")
_HOW_MANY = re.compile(r"^(?:howmany .*(?:take|stack)|what is (?:stack|total))")
# What is left of "can I just put my Skip on it instead" once these go is the move itself.
_AROUND_THE_MOVE = re.compile(
    r"\b(?:can|i|he|we|my|me|it|that|this|them|on|onme|with|to|at|of|s|still|only|instead|back|any"
    r"|play|go|card|allowed|then|and|block|answer|stop|cancel|next|here|normal|plain|do|have)\b"
)
_MATCHING = re.compile(
    rf"(?:(?:samecolour|samenumber|colour|match|num|\d|{LEXICON.classes['HUE']}) ?)+"
)


def answer(
    question: Question, game: Game, options: Options, names: Mapping[int, str]
) -> Answer | None:
    if game.over or _SUPPOSES.search(question.whole):
        return None
    if question.frame is Frame.OPEN:
        about_now = not (question.story or _CARD.search(question.asked))
        return _about_the_record(question.asked, game, options, names) if about_now else None
    attack = facing.waiting_attack(game)
    if pair := card_on_card.cards_in(question):
        card, on = pair
        if attack and (
            on in (attack.last.card, game.top) or (on is Card.SIKO and attack.last.by_siko)
        ):
            checked = check_against_attack(attack, card, game)
            return replace(checked, half_read=not card_on_card.is_plain(question))
        return None
    if question.frame is not Frame.CAN:
        return None
    words = card_on_card.read_bare_values(question.whole)
    move = " ".join(_AROUND_THE_MOVE.sub("", words).split())
    if attack:
        return _during_attack(move, attack, game) or _comeback_already_used(move, game)
    return (game.hit and _during_hit(move, words, game.hit)) or _comeback_already_used(move, game)


def check_against_attack(attack: Attack, card: Card, game: Game) -> Answer:
    """Whether `card` answers the attack that waits."""
    asked = _("Facing {attack}, can I play {card}?").format(attack=_named(attack), card=card.label)
    allowed = card in facing.answers(attack, game)
    explanation = "" if allowed else objection(card, attack.last) or ""
    usual = stack.statement_on_answering(card, attack.last.card)
    statement = "standard" if attack.last.standard else usual
    return engine_answer(asked, Verdict.of(allowed), explanation, statement)


def _during_attack(move: str, attack: Attack, game: Game) -> Answer | None:
    """`move` is all that the question says, in the lexicon's words."""
    if card := _card_in(move):
        return check_against_attack(attack, card, game)
    verdict = Verdict.NO
    if re.fullmatch(r"stack|(?:stack )?drawcard", move):
        asked = _("Facing {attack}, can I stack a draw card?")
        statement = facing.statement_on(attack, "stack")
        cards = facing.answers(attack, game)
        verdict = Verdict.of(any(card.facts.effect is Effect.DRAW for card in cards))
    elif re.fullmatch(r"(?:take|pick) (?:num )?1|pass(?: turn)?|loseturn|skip turn", move):
        asked = _("Facing {attack}, can I draw just 1 card, or pass?")
        statement = facing.statement_on(attack, "take-all")
    elif _MATCHING.fullmatch(move):
        asked = _("Facing {attack}, is a matching colour or number enough?")
        statement = facing.statement_on(attack, "stack-only")
    elif move == "saver":
        asked, statement = _("Facing {attack}, can my Life Saver stop it?"), "saver-plain"
    elif move in ("take", "take all", f"take {attack.total}"):
        asked = _("Facing {attack}, can I take it all instead of answering?")
        verdict, statement = Verdict.YES, "stack-optional"
    else:
        return None
    return engine_answer(asked.format(attack=_named(attack)), verdict, "", statement)


def _during_hit(move: str, words: str, hit: Hit) -> Answer | None:
    """Any card may follow a hit, so only one that is meant to stop it is judged."""
    card = _card_in(move)
    stopping = card is Card.GHOSTED or re.search(r"\b(?:block|answer|stop|cancel|back)\b", words)
    if card is None or not stopping:
        return None
    usual = stack.check_block(card, hit.laid.card)
    statement = "standard" if hit.laid.standard else usual.statement
    verdict = Verdict.of(card in answers_to_hit(hit.laid))
    return engine_answer(usual.question, verdict, "", statement)


def _card_in(move: str) -> Card | None:
    found = re.fullmatch(rf"(?:stack )?(?:(?:{LEXICON.classes['HUE']}|samecolour) )?(\w+)", move)
    return Card(found[1]) if found and _CARD.fullmatch(found[1]) else None


def _named(attack: Attack) -> str:
    return f"+{attack.total}" if attack.total else str(Card.FORCED_DRAW.label)


def _comeback_already_used(move: str, game: Game) -> Answer | None:
    if move == "saver" and game.life_saved is not None:
        explanation = _("The Life Saver has been used in this game.")
        return engine_answer(
            _("Can I still use the Life Saver?"), Verdict.NO, explanation, "saver-once"
        )
    if move == "rejoin" and game.mercy_used:
        explanation = _("The Mercy Rejoin has been used in this game.")
        return engine_answer(_("Can I still rejoin?"), Verdict.NO, explanation, "mercy")
    return None


def _about_the_record(
    asked: str, game: Game, options: Options, names: Mapping[int, str]
) -> Answer | None:
    """What the app has recorded, which comes with the rule that the cards have the last word."""
    choice = facing.choices(game, options, names)
    if choice and (_WHAT_NOW.match(asked) or _HOW_MANY.match(asked)):
        explanation = _("{headline} It can be answered with: {cards}. {otherwise}").format(
            headline=choice.headline,
            cards=", ".join(str(each.name) for each in choice.choices),
            otherwise=choice.otherwise,
        )
        return engine_answer(_("What can I play now?"), None, explanation, choice.statement)
    if re.fullmatch(r"who (?:is )?(?:turn|go|next|up|play)(?: is| it| next)*", asked):
        if not options.follows_turn:
            return engine_answer(_("Whose turn is it?"), None, "", "light")
        if turn_is_guess(game) or needs_starter(game, options):
            return engine_answer(_("Whose turn is it?"), None, "", "unrecorded")
        question = _("Whose turn is it?")
        explanation = _("It is {name}'s turn.").format(name=names[game.turn])
    elif re.match(r"(?:(?:what|which) )?(?:is )?direction\b(?!.*(?:hand|pass))", asked):
        question = _("Which way is play going?")
        clockwise = game.direction is Direction.CLOCKWISE
        explanation = (
            _("Play is going clockwise.") if clockwise else _("Play is going counter-clockwise.")
        )
    elif re.match(r"howmany (?:card )?(?:does|do) \S+ have(?: left)?$|who is win$", asked):
        question = _("How many cards does everyone hold?")
        counts = (f"{names[each.player]}: {_count_of(each)}" for each in game.seats)
        explanation = ", ".join(counts) + "."
    else:
        return None
    return engine_answer(question, None, explanation, "corrections")


def _count_of(seat: Seat) -> str:
    if not seat.counted or seat.neglected:
        return _("Out") if seat.out else "?"
    return f"{seat.total}{'?' * (seat.unsure or seat.recount)}"
