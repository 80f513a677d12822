import re

import pytest

from companion.reference.catalogue import ENTRIES
from companion.web.log.views import LINES_PER_PAGE


@pytest.fixture
def read(server):
    """A page's words, without its markup."""

    def words(path, **query):
        response = server.api.http.get(path, params=query)
        assert response.status_code == 200
        return " ".join(re.sub(r"<[^>]*>", " ", response.text).split())

    return words


def test_every_rule_is_an_anchor_on_the_page(server):
    page = server.api.http.get("/rules").text
    assert sorted(re.findall(r'<article id="([^"]+)"', page)) == sorted(ENTRIES)


def test_the_rules_open_though_the_table_is_gone(read):
    assert "Deal 7 cards each" in read("/rules", table="x" * 22)


def test_a_table_that_plays_siku_reads_siku_first(server, read):
    key = server.api.deal("Ana", "Ben", "Cy", "Di", game="siku")["key"]
    words = read("/rules", table=key)
    assert words.index("Cambodian") < words.index("Deal 7 cards each")


def test_ask_works_without_scripts_and_the_question_stays_text(server):
    page = server.api.http.get("/rules", params={"q": '"><i>+4 on +2'}).text
    assert re.search(r"<h2>Can I answer \+2 with \+4\?</h2>\s*<p><strong>Yes\.", page)
    assert "<i>" not in page


def test_the_victim_is_shown_each_answer_and_where_taking_leaves_them(server, read):
    key = server.api.deal("Ana", "Ben", "Cy")["key"]
    assert "Nobody is under attack" in read(f"/t/{key}/answers")
    server.api.act(key, "set_count", player=2, cards=19)
    server.api.act(key, "play", card="draw_6")
    for words in (read(f"/t/{key}/answers"), read("/rules", table=key)):
        assert (
            "Ben faces +6. +6 Cy faces +12. +10 Cy faces +16. Reverse +10 Ana faces +16." in words
        )
        assert "Otherwise take 6: 19 → 25, and out." in words


def test_in_light_the_stack_has_its_answers(server, read):
    key = server.api.deal("Ana", "Ben", tracking="counts")["key"]
    for add in (4, 6):
        server.api.act(key, "stack", add=add)
    assert "The stack is +10 +6 +10 Reverse +10" in read(f"/t/{key}/answers")
    assert "Facing +10, can I play +4? No." in read("/ask", table=key, q="can i play a +4")


def test_a_tables_notes_are_shown_with_the_rules_and_stay_text(server, read):
    key = server.api.create(notes="<b>Loser</b> makes the tea.", hand_size=5)["key"]
    words = read("/rules", table=key)
    assert "&lt;b&gt;Loser&lt;/b&gt; makes the tea." in words
    assert "This table deals 5 cards each" in words


def test_the_victim_of_a_hit_is_told_that_it_can_be_ghosted(server, read):
    key = server.api.deal("Ana", "Ben", "Cy")["key"]
    server.api.act(key, "play", card="skip")
    assert "Ben can still answer the Skip. Ghosted" in read(f"/t/{key}/answers")


def test_a_line_of_the_log_has_the_counts_and_the_rule_and_names_stay_text(server, read):
    table = server.api.deal("Ana", "<b>Ben")
    server.api.act(table["key"], "play", card="draw_4")
    server.api.act(table["key"], "take")
    words = read(f"/t/{table['watch_key']}/log")
    assert "up 4. Cards Before After Ana 6 6 &lt;b&gt;Ben 7 11 (+4) The rule: Taking" in words


def test_an_undone_line_says_so(server, read):
    key = server.api.deal("Ana", "Ben")["key"]
    server.api.act(key, "draw")
    server.api.act(key, "undo")
    assert "Ana drew 1. Undone" in read(f"/t/{key}/log")


def test_a_log_of_exactly_one_page_offers_nothing_earlier(server, read):
    key = server.api.deal("Ana", "Ben")["key"]
    for turn in range(LINES_PER_PAGE - 1):
        server.api.act(key, "set_count", player=1, cards=2 + turn % 2)
    assert "Earlier" not in read(f"/t/{key}/log")


@pytest.mark.parametrize("path", ["/rules?table={}", "/t/{}/log", "/t/{}/answers"])
def test_a_watcher_never_learns_the_key_or_the_code(server, path):
    table = server.api.deal("Ana", "Ben")
    page = server.api.http.get(path.format(table["watch_key"])).text
    assert table["key"] not in page
    assert table["code"] not in page


@pytest.mark.parametrize("before", ["-1", "x", "9" * 40, "²"])
def test_a_bad_place_in_the_log_is_refused(server, before):
    key = server.api.create()["key"]
    assert server.api.http.get(f"/t/{key}/log", params={"before": before}).status_code == 400


def test_a_blank_place_is_the_top_of_the_log_as_in_the_api(server):
    key = server.api.deal("Ana", "Ben")["key"]
    assert "Ana starts" in server.api.http.get(f"/t/{key}/log?before=").text
