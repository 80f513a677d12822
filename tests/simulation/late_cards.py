"""Does a late card leave the table as it would have been on time? Both are played, and compared."""

from collections import Counter
from random import Random

from companion.games.contract import RefusalError
from companion.games.siko import late
from tests.simulation.app import RULES, App
from tests.simulation.real_game import RealGame

MOST_TAPS = 60


def late_cards(seed):
    """Any subset taps a real game. Each tap in turn is held back for one to five later ones."""
    dice = Random(f"late {seed}")
    players = dice.randint(3, 8)
    app, tally = App(players, "cards"), Counter()
    tappers = dice.sample(range(1, players + 1), dice.randint(2, players))
    taps, tables = [], [app.game]
    for deed in RealGame(players, Random(f"cards {seed}")).deeds():
        kind = {"play": "play", "draw": "draw", "take": "pick_up"}.get(deed.kind)
        if kind and deed.player in tappers:
            sent = {"type": kind, "player": deed.player, "tolerant": True, **deed.fields}
            if after := _after(app, tables[-1], [sent]):
                taps.append(sent)
                tables.append(after)
        if len(taps) == MOST_TAPS:
            break

    for place, held in enumerate(taps):
        later = taps[place + 1 : place + 1 + dice.randint(1, late.MOVES_BACK - 1)]
        without = _after(app, tables[place], later)
        if without and not without.over and _is_only_miss(without, held["player"], len(later)):
            made_good = _after(app, without, [held | {"late": True}])
            tally["late cards"] += 1
            tally["late cards that differ"] += _shown(app, made_good) != _shown(
                app, tables[place + 1 + len(later)]
            )
    return tally


def _is_only_miss(game, player, moves):
    """Whether the one turn that the player is known to have missed is the one held back."""
    return game.recent and late.moves_that_passed_over(game, player) == [
        len(game.recent.taps) - moves
    ]


def _after(app, game, taps):
    try:
        for sent in taps:
            game = app.applied(game, sent, 0)
    except RefusalError:
        return None
    return game


def _shown(app, game):
    return game and RULES.public(game, app.context(0))
