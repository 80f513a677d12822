"""Siko's house rules, in the order of the sheet."""

from typing import Annotated, Literal

from companion.games.actions import Strict
from companion.games.options import Choice, Option, Range
from companion.games.sentences import gettext_noop as _
from companion.games.siko.state import HAND, LIFE_SAVER_BELOW_LIMIT, MERCY_BELOW_LIMIT, OUT_AT

_TRACKING = Option(
    _("What do we record?"),
    (
        Choice("counts", _("Counts"), _("We record counts and stacks.")),
        Choice("stacks", _("Stacks only"), _("We record only stacks, knock-outs and the win.")),
        Choice("cards", _("Every card"), _("We record every card.")),
    ),
)

_SIKO_MODE = Option(
    _("What answers a Siko card?"),
    (
        Choice("standard", _("Standard: only a Siko"), _("Siko cards are Standard.")),
        Choice(
            "extreme",
            _("Extreme: as the card it became"),
            _("Siko cards are Extreme."),
            {
                "extreme": _(
                    "This table plays Extreme: a Siko becomes the card that was declared, and can "
                    "be answered and stacked on like that card."
                )
            },
            dict.fromkeys(("standard", "standard-after", "mode-choice"), "extreme"),
        ),
    ),
)

_ON_MERCY = (
    "mercy-timer",
    "mercy-wait",
    "mercy-seat",
    "mercy-over",
    "mercy-optional",
    "saver-first",
)
_MERCY_SECONDS = Option(
    _("How long is the Mercy Rejoin wait?"),
    (
        Choice(None, _("Auto"), _("The Mercy wait goes by the size of the table.")),
        Choice(300, _("5 min")),
        Choice(600, _("10 min")),
        Choice(
            0,
            _("Off"),
            _("There is no Mercy Rejoin."),
            {"mercy": _("This table plays without the Mercy Rejoin: out is out.")},
            dict.fromkeys(_ON_MERCY, "mercy"),
        ),
    ),
    Range(
        1,
        3600,
        "seconds",
        _("The Mercy wait is {clock}."),
        {
            "mercy-timer": _("At this table the Mercy Rejoin timer is {value}."),
            "mercy-wait": _("At this table you wait {value} to rejoin, and no less."),
        },
    ),
    note=_("Auto is 5 minutes, or 10 with six or more players."),
)

_ON_SEVERAL = (
    *("several-unlike", "several-optional", "several-effects", "several-colour"),
    *("last-several", "skip-several", "reverse-several"),
)
_MULTI_CARD = Option(
    _("Several like cards in one turn?"),
    (
        Choice(True, _("Yes, lay them all"), _("Like cards may be laid together.")),
        Choice(
            False,
            _("One card a turn"),
            _("It is one card a turn."),
            {"several": _("This table plays one card a turn, even of the same number or action.")},
            dict.fromkeys(_ON_SEVERAL, "several"),
        ),
    ),
)

_FORCED_DRAW_HITS = Option(
    _("Who draws for a Forced Draw?"),
    (
        Choice("next", _("The next player"), _("Forced Draw hits the next player.")),
        Choice(
            "self",
            _("Whoever plays it"),
            _("Forced Draw hits whoever plays it."),
            {
                "forced-who": _(
                    "At this table Forced Draw hits its own player, who names a colour and draws "
                    "until it shows."
                )
            },
        ),
    ),
)

_TWO_PLAYER_REVERSE_SKIPS = Option(
    _("With two players, a Reverse…"),
    (
        Choice(False, _("Passes the turn"), _("With two players, Reverse passes the turn.")),
        Choice(
            True,
            _("Lets you go again"),
            _("With two players, Reverse lets you go again."),
            {
                "reverse-two": _("At this table, with 2 players, a Reverse lets you go again."),
                "reverse": _(
                    "The direction of play reverses, so the player who went before you is next. "
                    "At this table, with only 2 players, you go again instead."
                ),
            },
        ),
    ),
)

_VICTIM_KEEPS_TURN = Option(
    _("After taking a draw stack, you…"),
    (
        Choice(False, _("Lose your turn"), _("Taking a stack ends your turn.")),
        Choice(
            True,
            _("Still play"),
            _("After taking a stack you still play."),
            {
                "take-turn": _(
                    "At this table you still take your turn after drawing a stack, unless its "
                    "last card was a Target +10 or a Siko."
                ),
                "take-all": _(
                    "Once you start drawing for an attack you take the whole total. A card that "
                    "you pick up on the way cannot be stacked on it."
                ),
            },
            {"take-two": "take-turn"},
        ),
    ),
)

_HAND_SIZE = Option(
    _("How many cards are dealt?"),
    (
        Choice(5, _("5")),
        Choice(HAND, _("7"), _("From the next deal, hands are the usual seven cards.")),
        Choice(10, _("10")),
    ),
    Range(
        3,
        12,
        "number",
        _("From the next deal, hands are {value} cards."),
        {
            "deal": _("This table deals {value} cards each, then turns 1 card face up."),
            "minute": _("At this table you start with {value} cards. Be the first with none."),
            "new-game": _(
                "Between games, this table shuffles every card and deals {value} afresh."
            ),
            "late": _("A latecomer can be dealt in if the table agrees, here with {value} cards."),
        },
    ),
    note=_("From the next deal."),
)

_OUT_AT = Option(
    _("How many cards put you out?"),
    (
        Choice(20, _("20")),
        Choice(OUT_AT, _("25"), _("From the next deal, you are out at the usual 25.")),
        Choice(30, _("30")),
    ),
    Range(
        15,
        50,
        "number",
        _("From the next deal, you are out at {value}."),
        {
            "out": _("At this table you are out with {value} cards or more. At {most} you are in."),
            "minute-end": _("Shout “Siko!” at 1 card. At this table, {value} cards put you out."),
            "out-at-once": _("At this table you are out the moment you hold {value}."),
            "saver": _(
                "Play the Life Saver as you are knocked out, and at this table you stay in with "
                "{most} cards."
            ),
            "mercy": _(
                "Once a game, the first player out may come back, at this table with {mercy} cards."
            ),
            "forced-cards": _(
                "Forced Draw cards are turned face up. A card with no colour does not stop it; at "
                "this table reaching {value} does, and knocks you out."
            ),
            "correction-back": _(
                "At this table, entering a count below {value} for a knocked-out player puts them "
                "back in and spends nothing. Entering a winner's count reopens the game."
            ),
        },
        offsets={"most": -LIFE_SAVER_BELOW_LIMIT, "mercy": -MERCY_BELOW_LIMIT},
    ),
    note=_("From the next deal. The Life Saver leaves you 1 fewer, and the Mercy Rejoin 5 fewer."),
)

_DRAW_UNTIL_PLAYABLE = Option(
    _("With nothing to play, you…"),
    (
        Choice(False, _("Draw one"), _("With nothing to play, you draw one card.")),
        Choice(
            True,
            _("Draw until you can"),
            _("With nothing to play, you draw until you can."),
            {
                "draw-one": _(
                    "With nothing to play and no attack on you, at this table you draw until a "
                    "card fits."
                ),
                "minute-turn": _(
                    "Each turn, match the top card by colour, number or action. At this table, if "
                    "you cannot, you draw until you can."
                ),
                "drawn-keep": _("At this table your turn goes on until you have played a card."),
                "no-pass": _(
                    "There is no free pass: at this table, unless you take an attack, your turn "
                    "ends with a card."
                ),
            },
            dict.fromkeys(("draw-by-choice", "drawn-only"), "drawn-keep"),
        ),
    ),
)

_JUMP_IN = Option(
    _("May you jump in out of turn?"),
    (
        Choice(False, _("No, wait your turn"), _("There is no jumping in.")),
        Choice(
            True,
            _("Yes, with the same card"),
            _("Jumping in is allowed."),
            {
                "no-jumping": _(
                    "At this table you may jump in with the very same card as the top one. Play "
                    "goes on from you."
                ),
                "stack-victim": _(
                    "At this table, whoever jumps in with the very same card takes over the "
                    "attack. Otherwise only the player who faces it may answer."
                ),
            },
        ),
    ),
)

_NOTES = Option(
    _("Any rules of your own?"),
    (Choice("", _("No other rules"), _("The table has no written rules of its own.")),),
    Range(0, 1000, "text", _("The table has written down rules of its own.")),
    note=_("They are shown with the rules. The app does not follow them."),
)


class Options(Strict):
    tracking: Annotated[Literal["cards", "counts", "stacks"], _TRACKING] = "cards"
    siko_mode: Annotated[Literal["standard", "extreme"], _SIKO_MODE] = "standard"
    hand_size: Annotated[int, _HAND_SIZE] = HAND
    # Before the Mercy wait, so that its "Off" replaces what this says of the Mercy Rejoin.
    out_at: Annotated[int, _OUT_AT] = OUT_AT
    mercy_seconds: Annotated[int | None, _MERCY_SECONDS] = None
    multi_card: Annotated[bool, _MULTI_CARD] = True
    forced_draw_hits: Annotated[Literal["next", "self"], _FORCED_DRAW_HITS] = "next"
    two_player_reverse_skips: Annotated[bool, _TWO_PLAYER_REVERSE_SKIPS] = False
    victim_keeps_turn: Annotated[bool, _VICTIM_KEEPS_TURN] = False
    draw_until_playable: Annotated[bool, _DRAW_UNTIL_PLAYABLE] = False
    jump_in: Annotated[bool, _JUMP_IN] = False
    notes: Annotated[str, _NOTES] = ""

    @property
    def follows_turn(self) -> bool:
        return self.tracking == "cards"
