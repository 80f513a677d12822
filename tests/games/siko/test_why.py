"""Each action names the statements of the reference that it really used."""

import re
from pathlib import Path

import pytest

import companion.games
from companion.games.contract import Context
from companion.games.siko.dispatch import ACTION_TYPES
from companion.reference.catalogue import GUIDES
from tests.reference.tables import NAMES, RULES, play, siko, table_after


def last_of(*actions, **options):
    table = table_after(*actions[:-1], **options)
    action = ACTION_TYPES[actions[-1]["type"]].model_validate(actions[-1])
    return RULES.apply(table.state, action, Context(NAMES, RULES.options(table.options), now=0))[1]


@pytest.mark.parametrize(
    ("actions", "statements", "added"),
    [
        ([play("draw_10")], "draw_10", ()),
        ([play("draw_2"), play("draw_4"), play("draw_10")], "stack-adds stack", (2, 4, 10)),
        ([play("draw_2", count=2)], "several-effects", (2, 2)),
        ([play("draw_2"), play("draw_4"), {"type": "take"}], "stack-adds take-turn", (2, 4)),
        ([play("target_10", target=3), {"type": "take"}], "take-all take-big", ()),
        ([play("ghosted")], "ghost-plain", ()),
        ([play("draw_2"), play("ghosted")], "ghost-moves", ()),
        ([play("skip"), play("ghosted", player=2)], "hit-ghost", ()),
        ([play("skip"), play("copy")], "copy skip", ()),
        ([play("draw_2"), play("ghosted"), play("copy")], "copy ghost-moves", ()),
        ([play("draw_6"), siko("draw_2", 4)], "standard siko-voids siko-aim", ()),
        ([play("draw_6"), play("skip", force=True)], "stack-only skip", ()),
    ],
)
def test_a_card_is_explained_by_what_it_did(actions, statements, added):
    why = last_of(*actions).why
    assert (why.statements, why.sum) == (tuple(statements.split()), added)


@pytest.mark.parametrize(("card", "is_overruled"), [("draw_2", True), ("draw_6", False)])
def test_only_a_card_that_the_rules_refuse_is_said_to_stand_against_them(card, is_overruled):
    happened = last_of(play("draw_4"), play(card, force=True))
    assert ("The rules do not allow that" in happened.text) == is_overruled


def test_a_knock_out_is_explained_by_the_limit_of_its_own_game():
    new_limit = {"type": "set_options", "options": {"out_at": 20}}
    why = last_of(new_limit, {"type": "set_count", "player": 2, "cards": 25}).why
    assert (why.statements, why.in_force) == (("out",), {"out_at": 25})


@pytest.mark.parametrize("guide", GUIDES.values(), ids=GUIDES)
def test_every_statement_that_an_engine_cites_is_in_its_reference(guide):
    folder = Path(companion.games.__file__).with_name(guide.kind)
    source = "".join(path.read_text("utf-8") for path in folder.glob("*.py"))
    calls = re.findall(r"(?:\.cite|Why)\(.*", source)
    if guide.kind == "siko":
        calls += re.findall(
            r"(?:return |Card\.\w+: |voids = ).*", (folder / "citing.py").read_text()
        )
    cited = set(re.findall(r'"([\w-]+)"', " ".join(calls)))
    assert cited
    assert cited <= set(guide.statements)


def test_a_victims_own_card_that_is_tolerated_is_not_passed_off_as_an_answer():
    moves = [play("draw_2"), play("draw_4", player=4), play("draw_2", player=1)]
    happened = last_of(*(move | {"tolerant": True} for move in moves))
    assert "That is no answer" in happened.text
    assert "unrecorded-attack" not in happened.why.statements
