import pytest


@pytest.fixture
def get(server):
    def get(path, **query):
        return server.api.http.get(path, params=query)

    return get


@pytest.mark.parametrize(
    ("query", "verdict", "basis"),
    [
        ({"card": "draw_4", "on": "draw_2"}, "yes", "printed"),
        ({"card": "draw_2", "on": "draw_4"}, "no", "printed"),
        ({"card": "target_10", "on": "draw_6"}, "yes", "ruling"),
        ({"card": "ghosted", "on": "siko"}, "no", "printed"),
        ({"card": " Ghosted", "on": "SIKO", "mode": "extreme"}, "yes", "printed"),
        ({"card": "number", "on": "reverse"}, None, "printed"),
        ({"card": "skip", "on": "skip"}, "no", "ruling"),
    ],
)
def test_the_stack_checker_gives_a_verdict_with_its_basis(get, query, verdict, basis):
    answer = get("/api/siko/stack", **query).json()
    assert (answer["verdict"], answer["basis"]) == (verdict, basis)
    assert answer["answer"]


@pytest.mark.parametrize(
    ("path", "query"),
    [
        ("/api/siko/stack", {"card": "skip"}),
        ("/api/siko/stack", {"card": "wild", "on": "skip"}),
        ("/api/siko/stack", {"card": "skip", "on": "skip", "mode": "mild"}),
        ("/api/siko/stack", {"card": "skip", "on": "skip", "colour": "red"}),
        ("/api/ask", {"q": "hello", "game": "chess"}),
        ("/api/ask", {"question": "hello"}),
    ],
)
def test_an_unknown_field_or_value_is_malformed(get, path, query):
    response = get(path, **query)
    assert (response.status_code, response.json()["error"]["code"]) == (400, "malformed")


def test_ask_leads_with_the_verdict_and_links_to_the_rule(get):
    answer = get("/api/ask", q="rev 4 on a d2 ok?").json()
    assert (answer["verdict"], answer["basis"]) == ("yes", "printed")
    assert answer["answer"].startswith("Yes.")
    assert answer["entries"][0] == {
        "id": "siko-stacking",
        "title": "Stacking",
        "url": "/rules#siko-stacking",
    }
    first = answer["matches"][0]
    assert first.pop("answer").startswith("Reverse +4 is equal or higher")
    assert first == {
        "question": "Can I answer +2 with Reverse +4?",
        "verdict": "yes",
        "basis": "printed",
        "house_rule": False,
        "statement": "stack",
    }


@pytest.mark.parametrize("which", ["key", "watch_key"])
def test_ask_follows_a_tables_house_rules_with_either_key(server, get, which):
    table = server.api.create("Ana", "Ben", multi_card=False)
    answer = get("/api/ask", q="can i play several like cards at once", table=table[which]).json()
    assert (answer["verdict"], answer["basis"], answer["house_rule"]) == ("no", "ruling", True)


def test_ask_about_a_table_that_is_gone_says_so(get):
    assert get("/api/ask", q="hello", table="x" * 22).json()["error"]["code"] == "no_table"


@pytest.mark.parametrize("query", [{}, {"q": ""}, {"q": "why " * 500}, {"q": "\x00<b>"}])
def test_empty_huge_or_odd_text_is_answered_and_not_refused(get, query):
    answer = get("/api/ask", **query).json()
    assert (answer["verdict"], answer["basis"], answer["entries"]) == (None, "none", [])
    assert answer["matches"] == []
