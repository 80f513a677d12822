"""Works out which card a question would play on which, and asks the stack checker."""

import re
from dataclasses import dataclass, replace

from companion.games.sentences import gettext as _
from companion.games.siko.cards import Card, Effect
from companion.games.siko.topics import Topic
from companion.reference.answer import Answer
from companion.reference.ask.lexicon import GLUE
from companion.reference.ask.question import Frame, Question
from companion.reference.siko import stack
from companion.reference.siko.lexicon import DRAW_BY_VALUE, LEXICON
from companion.reference.text import Basis, Verdict

_COLOUR = LEXICON.classes["HUE"]
_CARD = rf"(?:(?:{_COLOUR}) )?(?:{LEXICON.classes['CARD']}|num(?: \d)?)(?: s)?"
_GAP = rf"(?: (?!{_CARD}\b|and\b|but\b|if\b)\S+){{0,4}}?"
_STOPS = r"(?:block|stop|cancel|answer|beat|beats|work|have off|send|stack|go|pass)"
_ONTO = r"(?:on|against|over|after|to|for|vs)"
_WHOSE = (
    r"(?: he| my| that| live| any| another| normal"
    r"| plain| regular| top| diffcolour| samecolour| way)*"
)
_MINE, _THEIRS = rf"(?P<card>{_CARD})", rf"(?P<on>{_CARD})"
_SHAPES = [
    re.compile(rf"(?<!\S){shape}(?!\S)")
    for shape in (
        rf"{_MINE}{_GAP} {_ONTO}{_WHOSE} {_THEIRS}",
        rf"{_STOPS}{_GAP} {_THEIRS}{_GAP} (?:with|by){_GAP} {_MINE}",
        rf"{_MINE}{_GAP} {_STOPS}{_GAP} {_THEIRS}",
        rf"{_MINE} back (?:at|on){_GAP} {_THEIRS}",
        rf"can \S+ (?:still )?{_MINE}{_WHOSE} {_THEIRS}",
        rf"(?!siko be (?!ghosted|copy|{_STOPS})){_THEIRS} (?:be|get){_GAP} {_MINE}",
    )
]
# All that a plain question about two cards is made of.
_PLAIN = re.compile(
    rf"\b(?:{_CARD}|{_STOPS}|{_ONTO}|onme|previous|standard|extreme|{'|'.join(sorted(GLUE))}){_WHOSE}\b"
)
_BEFORE_A_VALUE = ("can", "on", "my", "with", "play", "stack", "then", "and")
_ANSWERING = re.compile(
    r"\b(?:block|stop|cancel|answer|beat|beats|work|send|stack|go (?:on|over)|pass"
    r"|play|add|do|enough|allowed|back|ghosted|copy|fire)\b"
)
_BLOCKING = re.compile(
    r"\b(?:block|stop|cancel|answer|send|skipped|onme|frozen|pass|back|skip skip)\b"
)
_FOR_ANOTHER = re.compile(r"\bfor (?:me|he)\b|\b(?:block|he) he\b|\bhe from\b")
_LATER = re.compile(r"\b(?:next turn|later|my turn|can \S+ reverse it)\b")
_TAKEN_BY_ANOTHER = re.compile(
    r"\b(?:and|then) (?:he|next|player(?: num)? \S+) (?:take|took|draw_\d+)\b"
)
_SETTLED = re.compile(
    r"\b(?:he|player|previous|next|everyone)(?: \S+){0,2} took\b"
    r"|\balready (?:took|paid|done|resolved)"
    r"|\b(?:is took|been took|paid|from last (?:round|turn)|from earlier|old)\b"
)


@dataclass(frozen=True)
class NamedCard:
    card: Card
    colour: str | None
    digit: str | None

    @classmethod
    def read(cls, words: str) -> "NamedCard":
        *_, colour = [None, *re.findall(rf"\b(?:{_COLOUR})\b", words)]
        key, *rest = words.removeprefix(f"{colour} ").split()
        digit = next((word for word in rest if word.isdigit()), None)
        return cls(Card.NUMBER if key == "num" else Card(key), colour, digit)


def read_bare_values(words: str) -> str:
    """Among draw cards, "a 6" with no colour is a +6, and "a 10" always is."""
    if not re.search(
        r"draw_|drawcard|target_10|\bstack\b|\b10\b|\bhowmany\b.*\btake\b", words
    ) or re.search(r"\b(?:normal|regular|plain) num\b", words):
        return words
    after = "|".join(rf"(?<=\b{word} )" for word in _BEFORE_A_VALUE)
    bare = rf"(?:^|{after})(?:num )?"
    words = re.sub(
        rf"{bare}(4|6|10)\b(?! card| player| \w+_)", lambda n: DRAW_BY_VALUE[n[1]], words
    )
    coloured = rf"\b((?:{_COLOUR}) num \d)|\bnum (4|6)\b|^num (2)(?= on)"
    return re.sub(coloured, lambda n: n[1] or DRAW_BY_VALUE[n[2] or n[3]], words)


def answer(question: Question, mode: str) -> Answer | None:
    found = _answer(question, mode)
    return found and replace(found, half_read=not is_plain(question))


def is_plain(question: Question) -> bool:
    """Whether it holds nothing but cards and the words that lay one on another."""
    words = read_bare_values(question.whole)
    return not (_PLAIN.sub("", words).strip() or _FOR_ANOTHER.search(words))


def cards_in(question: Question) -> tuple[Card, Card] | None:
    """The card that the asker would play, and the one that it would go on."""
    pair = _mine_and_theirs(
        read_bare_values(question.story), read_bare_values(question.asked), question.frame
    )
    return pair and (pair[0].card, pair[1].card)


def _answer(question: Question, mode: str) -> Answer | None:
    if question.frame not in (Frame.CAN, Frame.DOES) or "nothing" in question.asked.split():
        return None
    story, asked = read_bare_values(question.story), read_bare_values(question.asked)
    # A copied +4 is a +4.
    asked = re.sub(r"\b(ghosted|on) copy (draw_\d+)\b", r"\1 \2", asked)
    declared = None
    if found := re.search(rf"\bsiko(?:{_GAP} as)? ({_CARD})\b", story):
        declared, story = NamedCard.read(found[1]).card, story.replace(found[0], "siko")
    elif found := re.search(rf"\bsiko{_GAP} as ({_CARD})\b", asked):
        declared, asked = NamedCard.read(found[1]).card, asked.replace(found[0], "siko")
    elif found := re.search(rf"\bsiko(?: d)?(?: me| with| me with) ({_CARD})\b", story):
        declared, story = NamedCard.read(found[1]).card, story.replace(found[0], "siko")
    pair = _mine_and_theirs(story, asked, question.frame)
    if pair is None:
        return None
    mine, theirs = pair
    whole = f"{story} {asked}"
    checked = stack.check(mine.card, theirs.card, mode, declared)
    if theirs.card.is_attack or theirs.card is Card.SIKO:
        if _SETTLED.search(whole) or _TAKEN_BY_ANOTHER.search(story):
            return replace(_by_colour_or_number(mine, theirs, whole), statement="take-settled")
        return _with_rulings(checked, whole) if checked.statement == "stack" else checked
    is_block = _BLOCKING.search(whole) or mine.card is Card.GHOSTED
    if is_block and theirs.card.declarable and not _LATER.search(asked):
        return stack.check_block(mine.card, theirs.card)
    if {mine.card, theirs.card} & {Card.COPY, Card.SIKO} or theirs.card is Card.GHOSTED:
        return (
            checked
            if theirs.card.facts.effect is Effect.NONE
            else stack.check_ordinary_play(mine.card, theirs.card)
        )
    return _by_colour_or_number(mine, theirs, whole)


def _mine_and_theirs(story: str, asked: str, frame: Frame) -> tuple[NamedCard, NamedCard] | None:
    for shape in _SHAPES:
        if found := shape.search(asked):
            return NamedCard.read(found["card"]), NamedCard.read(found["on"])
    if frame is not Frame.CAN and not _ANSWERING.search(asked):
        return None
    cards = re.compile(
        rf"(?<!\S)((?:i have|my|with|i play)(?: only| is| \d| 1 card)? )?({_CARD})(?!\S)"
    )
    earlier, later = cards.findall(story), cards.findall(asked)
    theirs = [card for own, card in earlier if not own.startswith(("i have", "my"))]
    held = [card for own, card in earlier if own.startswith(("i have", "my"))]
    if theirs[-1:] == [Card.GHOSTED] and len(theirs) > 1:
        theirs.pop()  # What was ghosted on is what the asker faces.
    if not theirs and re.search(r"\bskipped\b", story):
        theirs = [Card.SKIP]
    if later and theirs:
        return NamedCard.read(later[0][1]), NamedCard.read(theirs[-1])
    if held and (theirs or later):
        return NamedCard.read(held[-1]), NamedCard.read(later[0][1] if later else theirs[-1])
    if len(later) > 1 and (split := re.search(r" (?:if|when|after) ", asked)):
        before, after = cards.findall(asked[: split.start()]), cards.findall(asked[split.end() :])
        if before and after and _ANSWERING.search(asked[: split.start()]):
            return NamedCard.read(before[0][1]), NamedCard.read(after[-1][1])
    if len(theirs) == 1 and re.search(r"\b(?:with my|my 1)$", asked):
        return NamedCard.read(theirs[0]), NamedCard.read(theirs[0])
    if len(theirs) > 1 and re.search(r"\b(?:stack|play|allowed)\b", asked):
        return NamedCard.read(theirs[-1]), NamedCard.read(theirs[-2])
    return None


def _with_rulings(checked: Answer, words: str) -> Answer:
    """The print is silent on running totals and on colours, so such answers rest on a ruling."""
    if re.search(r"\b(?:total|stack is|[2-9] draw_\d+)\b|(?:draw_\d+\b.*){3}", words):
        return replace(checked, statement="stack-last")
    if checked.verdict is Verdict.YES and re.search(rf"colour\b|\b(?:{_COLOUR})\b", words):
        return replace(checked, statement="stack-colour")
    return checked


def _by_colour_or_number(mine: NamedCard, theirs: NamedCard, words: str) -> Answer:
    """Nothing is waiting to be answered, so the card only has to match."""
    colours, digits = {mine.colour, theirs.colour}, {mine.digit, theirs.digit}
    verdict = Verdict.YES
    if (None not in colours and len(colours) == 1) or "samecolour" in words:
        asked = _("With no attack waiting, can I play {card} on {on} of the same colour?")
    elif mine.card is theirs.card is Card.NUMBER and len(digits) == 1 and mine.digit:
        asked = _("Can I play a number on the same number?")
    elif (None in colours and "diffcolour" not in words) or (
        mine.card is theirs.card and not (mine.digit and theirs.digit)
    ):
        return stack.check_ordinary_play(mine.card, theirs.card)
    else:
        verdict = Verdict.NO
        asked = _("Can I play {card} on {on} if neither colour, number nor action matches?")
    asked = asked.format(card=mine.card.label, on=theirs.card.label)
    return Answer(verdict, Basis.PRINTED, "", (Topic.TURN,), "match", question=asked)
