"""Pocket's rules are a second copy of the engine's. This holds the two together."""

import json
import shutil
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from django.utils import translation
from pydantic_core import to_json

from companion.games.contract import RefusalError
from companion.games.siko.comebacks import mercy
from companion.games.siko.rules import Siko
from companion.pocket.given import numbers
from companion.pocket.words import words
from companion.web.boards.siko.carried import WAYS
from tests.pocket.evenings import KINDS, Evening
from tests.support import pseudo
from tests.support.needs import need

GAMES = 2000
GAMES_AN_EVENING = 5
SELDOM_HELD = ("expected", "neglected", "picked_up", "corrected", "old_stack", "idle_last_card")


def play(seed, games):
    evening, steps = Evening(seed, haste=0.5 if seed % 4 else 0), []
    while not evening.state.game or evening.state.game.number <= games:
        action = evening.next_action()
        came = evening.do(action)
        if isinstance(came, RefusalError):
            engine = {"refused": came.code}
        else:
            engine = {"table": evening.table, "text": str(came.text), "label": str(came.label)}
            engine["whose"] = came.player
            game, options = evening.state.game, Siko().options(evening.state.options)
            if wait := game and mercy(game.state, options):
                engine["mercy"] = {"player": wait.player, "ends": wait.ends_at}
        steps.append({"action": action, "at": evening.now, "engine": engine})
    return steps


def require_agreement(evenings):
    need(shutil.which("node"), "Node.js")
    finished = subprocess.run(
        [shutil.which("node"), Path(__file__).with_name("referee.js")],
        input=to_json({"numbers": numbers(), "words": words(), "evenings": evenings}),
        capture_output=True,
        check=False,
    )
    assert finished.returncode == 0, finished.stderr.decode()
    assert json.loads(finished.stdout) == {"agreed": sum(map(len, evenings))}, finished.stdout


@pytest.mark.slow
def test_thousands_of_games_agree_with_the_engine_after_every_action(translate_with):
    # Looking English up in the catalogues would take half of the time.
    translate_with(str, translation.ngettext)
    evenings = [play(seed, GAMES_AN_EVENING) for seed in range(GAMES // GAMES_AN_EVENING)]
    require_agreement(evenings)

    steps = [step for evening in evenings for step in evening]
    recorded = [step for step in steps if "table" in step["engine"]]
    for way in WAYS:
        kinds = Counter(
            step["action"]["type"]
            for step in recorded
            if step["engine"]["table"]["options"]["tracking"] == way
        )
        assert min(kinds[kind] for kind in KINDS) >= 20, (way, kinds)
    games = [step["engine"]["table"].get("game", {}) for step in recorded]
    held = Counter(
        name for game in games for part in [game, *game.get("seats", [])] for name in part
    )
    assert min(held[name] for name in SELDOM_HELD) >= 10, held


@pytest.mark.slow
@pytest.mark.usefixtures("pseudo_locale")
def test_they_say_the_same_in_another_language():
    with translation.override(pseudo.CODE):
        require_agreement([play(seed, GAMES_AN_EVENING) for seed in range(8)])
