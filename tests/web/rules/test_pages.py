import html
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
    assert re.search(r'class="said"[^>]*>Answer a draw card with', page)
    assert "<i>" not in page


def test_the_victim_is_shown_each_answer_and_where_taking_leaves_them(server, read):
    key = server.api.deal("Ana", "Ben", "Cy")["key"]
    assert "Nobody is under attack" in read(f"/t/{key}/answers")
    server.api.act(key, "set_count", player=2, cards=19)
    server.api.act(key, "play", card="draw_6")
    for words in (read(f"/t/{key}/answers"), read("/rules", table=key)):
        assert "Ben faces +6. Out with 19 or more +6 Cy faces +12. +10 Cy faces +16." in words
        assert "A draw card has to be +6 or more. +2 +4 Reverse +4 No other card" in words
        assert "Otherwise take 6: 19 → 25, and out." in words


def test_in_counts_the_stack_has_its_answers(server, read):
    key = server.api.deal("Ana", "Ben", tracking="counts")["key"]
    for add in (4, 6):
        server.api.act(key, "stack", add=add)
    assert "The stack is +10. 4 + 6 Out with 15 or more +6 Adds 6." in read(f"/t/{key}/answers")


def test_the_page_is_sent_only_what_has_changed_and_loads_again_for_new_house_rules(server):
    key = server.api.deal("Ana", "Ben")["key"]
    page = server.api.http.get("/rules", params={"table": key}).text
    follow = html.unescape(re.search(r'id="follow"[^>]* hx-get="([^"]+)"', page)[1])
    assert server.api.http.get(follow).status_code == 204
    server.api.act(key, "play", card="draw_2")
    assert "Ben faces +2." in server.api.http.get(follow).text
    server.api.act(key, "set_options", options={"jump_in": True})
    assert server.api.http.get(follow).headers["HX-Refresh"] == "true"


def test_what_just_happened_gives_the_last_moves_in_order_with_the_sum(server, read):
    key = server.api.deal("Ana", "Ben", "Cy")["key"]
    for card in ("draw_2", "draw_4", "draw_10", "draw_10"):
        server.api.act(key, "play", card=card)
    server.api.act(key, "undo")
    moves = read(f"/t/{key}/now").partition("Game 1: Siko.")[2]
    assert re.search(r"Ana played \+2.*Ben played \+4.*2 \+ 4 = 6.*2 \+ 4 \+ 10 = 16", moves)
    assert (moves.count("played"), moves.count("The values add up")) == (3, 1)


def test_a_tables_notes_are_shown_with_the_rules_and_stay_text(server, read):
    key = server.api.create(notes="<b>Loser</b> makes the tea.", hand_size=5)["key"]
    words = read("/rules", table=key)
    assert "&lt;b&gt;Loser&lt;/b&gt; makes the tea." in words
    assert "This table deals 5 cards each" in words


def test_the_victim_of_a_hit_is_told_that_it_can_be_ghosted(server, read):
    key = server.api.deal("Ana", "Ben", "Cy")["key"]
    server.api.act(key, "play", card="skip")
    assert "Ben can still answer the Skip. Ghosted It moves" in read(f"/t/{key}/answers")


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


@pytest.mark.parametrize("path", ["/rules?table={}", "/t/{}/log", "/t/{}/answers", "/t/{}/now"])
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
    assert "Game 1: Siko." in server.api.http.get(f"/t/{key}/log?before=").text
