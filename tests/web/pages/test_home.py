"""Starting and joining a table from the home page."""

import pytest
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from companion.tables import store
from companion.tables.models import Table

pytestmark = pytest.mark.usefixtures("committed_db")


def started(response):
    return store.load(response["Location"].removeprefix("/t/"))


@pytest.mark.parametrize(("form", "kind"), [({}, "siko"), ({"game": "siku"}, "siku")])
def test_a_new_table_is_an_empty_lobby_for_the_chosen_game(client, form, kind):
    state = started(client.post("/", form)).state
    assert (state.players, state.game, state.kind) == ([], None, kind)


def test_an_unknown_game_is_refused_with_the_known_ones_and_makes_no_table(client):
    response = client.post("/", {"game": "snap"})
    assert response.status_code == 400
    assert "siko, siku" in response.text
    assert not Table.objects.exists()


def test_the_start_form_needs_its_csrf_token():
    response = Client(enforce_csrf_checks=True).post("/")
    assert (response.status_code, Table.objects.count()) == (403, 0)
    assert "try again" in response.text


def test_a_code_leads_to_its_table_whatever_its_case_spaces_and_hyphens(client):
    table = started(client.post("/"))
    first, last = table.code[:3], table.code[3:]
    links = [
        f"Join us: http://siko.test/j/{table.code}!",
        f"https://siko.test/t/{table.key}/centre",
    ]
    pasted = [f"/j/?code={link}" for link in links]
    for path in [
        f"/j/{table.code}",
        f"/j/{first.lower()}-{last}",
        f"/j/?code=+{first}+{last}",
        *pasted,
    ]:
        assert client.get(path)["Location"] == f"/t/{table.key}"
    assert client.get("/j/AAAAAA").status_code == 404


odd = st.text(max_size=50) | st.sampled_from(["siko", "siku", "4", "-1", "1e9", "\0", "a,b,c"])


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(form=st.dictionaries(st.just("game"), odd), code=odd)
def test_no_form_gives_a_500_and_a_refused_one_makes_no_table(client, form, code):
    before = Table.objects.count()
    status = client.post("/", form).status_code
    assert status in (302, 400)
    assert Table.objects.count() - before == (status == 302)
    assert client.get("/j/", {"code": code}).status_code == 404
