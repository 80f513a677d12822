"""The referee of one action: holds the game that it changes, and says what came of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from companion.games.contract import Context, RefusalError, Why
from companion.games.sentences import Sentence, Template
from companion.games.sentences import gettext_noop as _
from companion.games.siko.options import Options
from companion.games.siko.state import Game, Hit, JustDrew, PassedAttack, Seat, StackCard
from companion.games.siko.topics import Topic


@dataclass
class Referee:
    game: Game
    context: Context[Options]
    sentences: list[str] = field(default_factory=list)
    label: str = ""
    rule: str | None = None
    cited: list[str] = field(default_factory=list)
    """The keys of the reference's statements that this action has used."""
    added_up: tuple[int, ...] = ()
    whose: int | None = None
    """The player whose card or count this action is, for the Undo key."""
    lost_turn_to_freeze: list[Seat] = field(default_factory=list)
    """This is said last, and only if the game goes on."""
    replaying: bool = False
    """The action is being played again, after a late tap."""
    tolerant: bool = False
    """Taps may be missing, so this action must not knock anybody out or win by its own sum."""
    answerable_hit: Hit | None = None
    playable_draw: JustDrew | None = None
    """What the action before this one left to be answered, or played."""
    passed_over: list[Seat] = field(default_factory=list)
    """Those whose turn this action has gone past, with nothing recorded for it."""
    passed_attack: PassedAttack | None = None

    @property
    def options(self) -> Options:
        return self.context.options

    @property
    def follows_turn(self) -> bool:
        return self.options.follows_turn

    @property
    def now(self) -> int:
        return self.context.now

    def has_count(self, player: int) -> bool:
        """Whether anybody keeps this player's count."""
        return self.options.tracking != "stacks" or player in self.context.own_counts

    def sentence(self, template: Template, **values: object) -> Sentence:
        """Fill a sentence in. A seat, or a list of seats, stands for the players' names."""
        return Sentence(template, **{key: self._named(value) for key, value in values.items()})

    def _named(self, value: object) -> object:
        if isinstance(value, list):
            return [self._named(item) for item in value]
        return self.context.names[value.player] if isinstance(value, Seat) else value

    def headline(self, rule: str, label: str, whose: Seat | None = None, **values: object) -> None:
        """Name the rule behind this action, and give it a word or two for the Undo key."""
        if not self.context.wordless:
            self.rule, self.label = str(rule), self.sentence(label, **values)
            self.whose = whose.player if whose else None

    def say(self, template: Template, **values: object) -> None:
        if not self.context.wordless:
            self.sentences.append(self.sentence(template, **values))

    def cite(self, *statements: str, stack: Sequence[StackCard] = ()) -> None:
        """Name the statements of the reference that decided something, and any stack's sum."""
        self.cited += statements
        if len(stack) > 1:
            self.added_up = tuple(card.add for card in stack)

    def why(self) -> Why:
        limit = self.game.out_at
        in_force = {} if limit == self.options.out_at else {"out_at": limit}
        return Why(tuple(dict.fromkeys(self.cited)), self.added_up, in_force)

    def say_about(self, seats: list[Seat], template: Template) -> None:
        """Say the singular or the plural of `template` about the `{names}` of any `seats`."""
        if seats:
            self.say(template, names=seats, count=len(seats))

    def refusal(self, code: str, rule: str, template: Template, **values: object) -> RefusalError:
        return RefusalError(code, str(self.sentence(template, **values)), str(rule))

    def seat_still_in(self, player: int | None) -> Seat:
        """The seat of a player who is still in; by default whoever is on turn."""
        seat = self.game.seat(self.game.turn if player is None else player)
        if seat.out:
            raise self.refusal("player_out", Topic.KNOCKOUT, _("{name} is out."), name=seat)
        return seat
