"""The log, and what an action costs as it grows."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from companion.tables import limits, log
from companion.tables.record import record
from companion.tables.requests import parse_action


def read(table, **page):
    return [log.event_json(event) for event in log.page(table.snapshot.id, **page)]


def test_an_event_holds_the_action_as_sent_and_a_sentence(dealt, time):
    time.wait(3)
    action = {"type": "play", "card": "copy", "as": "draw_2", "id": "k3f9"}
    dealt.send(action)
    text = "Ana played Copy as +2. Ben faces +2."
    event = {"version": 2, "at": time.now, "action": action, "text": text, "undone": False}
    assert read(dealt)[0] == event


def test_undo_and_redo_are_events_and_flag_the_one_that_they_touch(dealt):
    dealt.do("draw")
    dealt.do("undo")
    assert [(event["text"], event["undone"]) for event in read(dealt)] == [
        ("Undone: Ana drew 1.", False),
        ("Ana drew 1.", True),
        ("Game 1: Siko. Deal 7 cards each.", False),
    ]
    dealt.do("redo")
    assert [event["undone"] for event in read(dealt)] == [False] * 4


def test_the_log_pages_backwards_fifty_at_a_time(table, monkeypatch):
    for _ in range(52):
        table.do("pause")

    def versions(**page):
        return [event["version"] for event in read(table, **page)]

    assert versions() == list(range(52, 2, -1))
    assert versions(before=3) == [2, 1]
    assert versions(before=10, limit=2) == [9, 8]
    assert versions(before=1) == []
    monkeypatch.setattr(limits, "LONGEST_LOG_PAGE", 3)
    assert versions(limit=99) == [52, 51, 50]


def test_a_full_table_refuses_more(dealt, monkeypatch):
    monkeypatch.setattr(limits, "EVENTS", 1)
    assert dealt.refusal("draw") == "table_full"


def test_an_action_takes_the_same_few_queries_however_long_the_table_has_run(dealt):
    def queries(**action):
        with CaptureQueriesContext(connection) as run:
            record(dealt.key, parse_action(action))
        return sum("SAVEPOINT" not in query["sql"] for query in run)

    def a_game(number):
        return [
            queries(type="draw", id=f"tap {number}"),
            queries(type="undo"),
            queries(type="redo"),
            queries(type="deal", force=True),
        ]

    # The first deal over a game has no older states to clear away.
    _first, second, *later = [a_game(number) for number in range(15)]
    assert second[0] <= 3
    assert later == [second] * 13


def test_an_action_gives_undo_its_label_and_the_line_its_rule(dealt):
    dealt.do("play", card="draw_4")
    table = dealt.snapshot
    assert (table.state.step.label, table.history.latest.rule) == ("+4", "siko-card-draw_4")
