"""Which counts somebody keeps, in each of the three ways to keep a table, and switching ways."""

from companion.games.sentences import gettext_noop as _
from companion.games.siko.hands import change_cards
from companion.games.siko.options import Options
from companion.games.siko.referee import Referee
from companion.games.siko.state import Game, Seat, WhyAsked

NOBODY_COUNTS_AFTER = 2
"""Stacks taken in a row. Each began with a card, which a table that counts would have tapped."""


def match_counts_to_tracking(referee: Referee) -> None:
    """Drop the counts that nobody keeps, and ask for those that the table needs and lacks."""
    game = referee.game
    for seat in [] if game.over else game.seats:
        seat.keeps_own_count = seat.player in referee.context.own_counts
        if not referee.has_count(seat.player):
            seat.counted = seat.unsure = seat.neglected = seat.called = False
            seat.asked = None
            seat.forget_sum()
        elif not (seat.counted or seat.out or referee.options.tracking == "stacks"):
            seat.counted = seat.unsure = seat.neglected = True
            seat.asked = WhyAsked.CHECK


def step_count(referee: Referee, seat: Seat, by: int) -> None:
    """Cards played or drawn, where the turn is not followed."""
    if by < 0:
        note_counting(referee, seat)
    change_cards(referee, seat, by)


def note_counting(referee: Referee, seat: Seat) -> None:
    """Somebody keeps this count. If that is its own player, it says nothing of the others."""
    game = referee.game
    game.counting |= not seat.keeps_own_count
    if game.counting:
        game.stacks_since_count = 0


def note_stack_taken(referee: Referee) -> None:
    """In Counts, stacks with no card tapped in between show that nobody is counting."""
    game = referee.game
    if referee.options.tracking != "counts" or all(seat.keeps_own_count for seat in game.still_in):
        return
    game.stacks_since_count += 1
    if game.stacks_since_count >= NOBODY_COUNTS_AFTER:
        for seat in game.still_in:
            seat.neglected |= not seat.keeps_own_count


def is_guess(game: Game, seat: Seat, options: Options) -> bool:
    """Whether this count may be wrong. It then has a "?", and no warning or highlight."""
    if seat.out or not seat.cards:
        return False
    if seat.unsure or seat.recount or seat.neglected:
        return True
    # Cards have been played, and nobody has been seen to take one from a count such as this.
    some_count_their_own = game.started and any(each.keeps_own_count for each in game.seats)
    nobody_counts = options.tracking == "counts" and not (seat.keeps_own_count or game.counting)
    return nobody_counts and (some_count_their_own or game.stacks_since_count > 0)


def switch(referee: Referee, before: Options) -> None:
    referee.game.stacks_since_count = 0
    if referee.follows_turn:
        _begin_following_turn(referee)
    elif before.follows_turn:
        _stop_following_turn(referee)
    match_counts_to_tracking(referee)


def _stop_following_turn(referee: Referee) -> None:
    game = referee.game
    if game.attack and game.attack.total is None:
        referee.say(_("The Forced Draw is dropped: pick its cards up by hand."))
    elif game.attack:
        referee.say(_("The stack of {total} still waits."), total=game.attack.total)
    attack_to_stack(referee)
    game.turn_unknown = False


def _begin_following_turn(referee: Referee) -> None:
    """Until somebody says whose turn it is, any stack waits on the seat that had it last."""
    game = referee.game
    game.turn_unknown = True
    if stack := game.stack:
        game.attack = stack.as_attack()
        if stack.attack is None:
            game.top = game.attack.last.card
        game.attack.victim, game.stack = game.turn, None
        referee.say(_("Whoever is on turn faces +{total}."), total=stack.total)


def attack_to_stack(referee: Referee) -> None:
    game = referee.game
    attack, game.attack = game.attack, None
    if attack and (stack := attack.as_stack(referee.now)):
        game.stack = stack
