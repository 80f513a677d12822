"""Tables for the reference to be asked at, reached by playing."""

from companion.games.contract import Context
from companion.games.siko.dispatch import ACTION_TYPES
from companion.games.siko.rules import Siko
from companion.reference.guide import TableInfo

RULES = Siko()
NAMES = {1: "Ana", 2: "Ben", 3: "Cy", 4: "Dee"}


def play(card, **fields):
    return {"type": "play", "card": card, **fields}


def siko(declared, target=2):
    return play("siko", target=target, **{"as": declared})


def table_after(*actions, **options):
    """Ana starts. `set_options` changes the rules in mid-game."""
    game = RULES.deal(list(NAMES), 1, Context(NAMES, RULES.options(options), now=0))[0]
    return then(TableInfo(options, NAMES, "siko", game), *actions)


def then(table, *actions):
    options, game = dict(table.options), table.state
    for action in actions:
        if action["type"] == "set_options":
            options |= action["options"]
            continue
        sent = ACTION_TYPES[action["type"]].model_validate(action)
        game = RULES.apply(game, sent, Context(NAMES, RULES.options(options), now=0))[0]
    return TableInfo(options, NAMES, "siko", game)
