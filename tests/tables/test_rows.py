"""The statements that are written as SQL do what the ORM would."""

import json

from django.forms import model_to_dict

from companion.games.sentences import Sentence
from companion.tables import rows
from companion.tables.models import Event, Table


def test_a_table_is_found_as_the_orm_finds_it(dealt):
    stored = Table.objects.get()
    for key, lock in ((stored.key, True), (stored.watch_key, False)):
        assert model_to_dict(rows.find_table(key, lock=lock)) == model_to_dict(stored)


def test_an_event_is_stored_as_the_orm_stores_it(dealt):
    event = Event.objects.get()
    event.version, event.at, event.action_id, event.undone = 2, 5, "é", True
    rows.append(event, state="a", history="b")
    stored = Event.objects.get(version=2)
    assert model_to_dict(stored, exclude=["id"]) == model_to_dict(event, exclude=["id"])
    assert isinstance(stored.text, Sentence)
    assert Table.objects.values_list("version", "active_at", "state", "history").get() == (
        2,
        5,
        "a",
        "b",
    )


def test_a_stored_state_names_its_format(dealt):
    assert json.loads(Table.objects.get().state)["format"] == 2
