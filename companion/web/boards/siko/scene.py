"""A game of Siko as it stands when a board is made, with what all the board's parts ask of it."""

from dataclasses import dataclass

from companion.games.contract import Context
from companion.games.siko import prompts
from companion.games.siko.comebacks import Mercy, mercy
from companion.games.siko.options import Options
from companion.games.siko.state import Attack, Game, Seat
from companion.games.siko.tracking import NOBODY_COUNTS_AFTER, is_guess
from companion.tables.state import DealtGame
from companion.web.boards.looks import short_names

_NAME_ON_A_KEY = 10


@dataclass(frozen=True)
class Scene:
    game: Game
    context: Context[Options]
    follows_turn: bool
    by_birthday: bool
    """No last winner is here to start."""
    starter_wanted: bool
    """In Every card, nobody has said whose turn it is."""
    turn: int | None
    """Who is on turn, where the screen follows that."""
    attack: Attack | None
    mercy: Mercy | None
    names: dict[int, str]
    """Short enough for a key."""

    @classmethod
    def of(cls, dealt: DealtGame, context: Context[Options]) -> "Scene":
        game: Game = dealt.state
        follows_turn, by_birthday = context.options.follows_turn, not game.find(context.remembered)
        follows = follows_turn and not game.over
        unknown = (by_birthday and not game.started) or prompts.needs_starter(game, context.options)
        names = {seat.player: context.names[seat.player] for seat in game.seats}
        return cls(
            game,
            context,
            follows_turn,
            by_birthday,
            starter_wanted=follows and unknown,
            turn=game.turn if follows and not unknown else None,
            attack=game.attack if follows else None,
            mercy=None if game.over else mercy(game, context.options),
            names=short_names(names, _NAME_ON_A_KEY),
        )

    @property
    def stack(self) -> int:
        """The cards that somebody is about to draw, where that is known."""
        if self.attack:
            return self.attack.total or 0
        return self.game.stack.total if self.game.stack and not self.game.over else 0

    @property
    def nobody_counts(self) -> bool:
        """In Counts, stacks are being taken and no card is tapped."""
        return self.game.stacks_since_count >= NOBODY_COUNTS_AFTER and any(
            seat.neglected for seat in self.game.still_in
        )

    def is_guess(self, seat: Seat) -> bool:
        return is_guess(self.game, seat, self.context.options)

    def on_server(self, on_table_clock: int) -> int:
        return on_table_clock + self.context.paused_for
