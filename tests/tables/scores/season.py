"""Short ways to get games on to a stored table."""

from contextlib import suppress

from companion.games.contract import RefusalError
from companion.tables import clock
from companion.tables.record import record
from companion.tables.requests import parse_action
from companion.tables.scores import archive, standings
from tests.tables.playing import NAMES


def win(table, player, game="siko"):
    table.do("deal", game=game)
    table.do("set_count", player=player, cards=0)


def counted(table):
    return standings.counted(archive.by_date(table.snapshot))


def all_time(table):
    return standings.by_kind(counted(table))


def last_night(table):
    return standings.by_kind(standings.last_night(counted(table)))


def is_tonight(table):
    return standings.is_tonight(standings.last_night(counted(table)), clock.now())


def stack_on_ben(table):
    """Ana opens a game and knocks Ben out with a stack of 10."""
    table.do("deal", game="siko", first=1)
    table.do("set_count", player=2, cards=20)
    table.do("play", card="draw_10")
    table.do("take")


def anything(chance):
    """A few actions, drawn so that games often end, reopen and are taken back."""
    player = chance.randint(1, 5)
    earlier = clock.now() - chance.choice([0, 1, 4, 9, 50]) * 3_600_000
    by_hand = {"players": [player, player % 5 + 1], "winner": player, "played_at": earlier}
    return chance.choice(
        [
            *[[{"type": "deal", "game": chance.choice(["siko", "siko", "siku"])}]] * 4,
            [{"type": "deal", "force": True}],
            [{"type": "deal", "force": True, "winner": player}],
            *[[{"type": "set_count", "player": player, "cards": 0}]] * 3,
            *[[{"type": "set_count", "player": player, "cards": chance.choice([3, 24, 25])}]] * 3,
            *[[{"type": "play", "card": "draw_10"}, {"type": "take"}]] * 3,
            [{"type": "set_options", "options": {"tracking": chance.choice(["cards", "counts"])}}],
            [{"type": "stack", "add": 10}, {"type": "take", "player": player}],
            [{"type": "pick_up", "player": player, "cards": 12, "tolerant": chance.random() < 0.5}],
            [{"type": "draw", "player": player}, {"type": "draw", "player": 1, "late": True}],
            [{"type": "rotate_counts", "steps": 1}],
            [{"type": "set_stock", "cards": 1}],
            [{"type": "edit_player", "player": player, "name": "Bo", "has_phone": True}],
            [{"type": "deal_in", "player": player, "cards": 7}],
            [{"type": "end_game", "winner": chance.choice([player, player, None])}],
            [{"type": "amend_result", "game": chance.randint(1, 6), "winner": player}],
            [{"type": "amend_result", "game": chance.randint(1, 6), "winner": None}],
            [{"type": "amend_result", "game": chance.randint(1, 6), "played_at": earlier}],
            [{"type": "add_result", **by_hand}],
            [{"type": chance.choice(["start_season", "start_season", "close_season"])}],
            [{"type": "start_season", "end_game": True, "winner": player}],
            [{"type": "add_player", "name": NAMES[player], "returning": True, "cards": 7}],
            [{"type": "life_saver", "player": player}],
            [{"type": "rejoin", "force": True}],
            [{"type": "pairs", "player": player, "pairs": 2}, {"type": "lead"}],
            [{"type": "match", "player": player}],
            [{"type": "set_dealer", "player": player}],
            [{"type": "lead"}] + [{"type": "flip"}] * chance.choice([1, 1, 1, 24]),
            [{"type": "undo"}] * chance.randint(1, 5),
            [{"type": "undo"}] * 3 + [{"type": "redo"}] * chance.randint(1, 3),
            [{"type": "edit_player", "player": player, "name": "Zoë"}],
            [{"type": "edit_player", "player": player, "sitting_out": chance.random() < 0.3}],
            [{"type": "remove_player", "player": player}] * (chance.random() < 0.3),
            [{"type": "add_player", "cards": 7}] * (chance.random() < 0.5),
        ]
    )


def do_anything(table, chance):
    merge = {"type": "merge_players", "player": chance.randint(1, 7), "into": chance.randint(1, 7)}
    for action in [*anything(chance), merge]:
        with suppress(RefusalError):
            record(table.key, parse_action(action))
