"""Siku where the worked cases stop: the edges of the rules, and life around the game."""

import pytest

from companion.games.contract import RefusalError
from tests.tables.playing import StoredTable

pytestmark = pytest.mark.django_db


def dealt(players=4, **options):
    table = StoredTable(players, **options)
    table.do("deal", game="siku")
    return table


def wins(table):
    return [player["wins"] for player in table.json["players"]]


def test_the_highest_cut_takes_the_deal_and_the_eighth_card():
    table = dealt()
    table.do("pairs", player=3, pairs=1)
    table.do("set_dealer", player=3)
    assert (table.game["dealer"], table.cards) == (3, [7, 7, 6, 7])
    table.do("lead")
    assert table.refusal("set_dealer", player=2) == "already_led"
    assert table.do("deal", force=True)["game"]["dealer"] == 2


def test_the_opening_lead_comes_once_and_before_the_stock():
    table = dealt()
    assert table.refusal("flip") == "not_led_yet"
    table.do("lead")
    assert table.refusal("lead") == "already_led"


@pytest.mark.parametrize("name", ["{Ana}", "Ana :-{", "{{Ana}}"])
def test_a_dealer_who_has_yet_to_lead_is_named_as_typed(name):
    table = dealt()
    table.do("edit_player", player=1, name=name)
    with pytest.raises(RefusalError) as refused:
        table.do("flip")
    assert str(refused.value.message) == f"{name} has to lead the first card."


def test_pairs_may_be_entered_again_but_never_more_than_the_hand_held():
    table = dealt()
    table.do("pairs", player=2, pairs=3)
    table.do("pairs", player=2, pairs=0)
    table.do("lead")
    assert table.cards == [7, 7, 7, 7]
    assert table.refusal("pairs", player=1, pairs=4) == "out_of_range"
    assert table.refusal("pairs", player=2, pairs=-1) == "out_of_range"


def test_the_last_stock_card_can_be_matched_and_then_nobody_wins():
    table = dealt(6)
    table.do("lead")
    for _card in range(9):
        table.do("flip")
    table.do("match", player=1)
    assert (table.game["stock"], table.game["over"]) == (0, False)
    game = table.do("flip")["game"]
    assert (game["over"], game["winner"], game["won_by"]) == (True, None, None)
    assert table.refusal("match", player=2) == "game_over"
    assert table.do("deal")["game"]["dealer"] == 6
    assert wins(table) == [0] * 6


def test_only_correcting_the_winner_reopens_the_game():
    table = dealt()
    assert table.refusal("set_count", player=2, cards=9) == "out_of_range"
    assert table.do("set_count", player=2, cards=0)["game"]["won_by"] == "empty_hand"
    assert table.refusal("set_count", player=3, cards=0) == "game_over"
    assert not table.do("adjust", player=2, by=1)["game"]["over"]
    assert wins(table) == [0, 0, 0, 0]


def test_an_even_hand_is_flagged_as_a_wrong_entry():
    table = dealt()
    table.do("lead")
    table.do("adjust", player=2, by=-1)
    game = table.snapshot.state.game.state
    assert [game.miscounted(seat) for seat in game.seats] == [False, True, False, False]


def test_the_deal_passes_over_a_sitter_and_outlasts_a_game_of_siko():
    table = dealt()
    table.do("edit_player", player=4, sitting_out=True)
    table.do("deal", game="siko", force=True)
    assert table.refusal("lead") == "wrong_game"
    assert table.do("deal", game="siku", force=True)["game"]["dealer"] == 3
    assert table.refusal("draw") == "wrong_game"


def test_when_the_dealer_leaves_the_race_goes_on_and_the_deal_still_moves_right():
    table = StoredTable()
    table.do("deal", game="siku", dealer=3)
    table.do("remove_player", player=3)
    table.do("match", player=4)
    assert (table.cards, table.game["stock"]) == ([7, 7, 5], 22)
    assert table.do("deal", force=True)["game"]["dealer"] == 2


@pytest.mark.parametrize("sitter_then", [{"sitting_out": False}, None], ids=["returns", "leaves"])
def test_the_deal_moves_right_from_where_a_leaver_sat_whatever_a_sitter_does(sitter_then):
    table = StoredTable(5)
    table.do("edit_player", player=4, sitting_out=True)
    table.do("deal", game="siku", dealer=3)
    table.do("remove_player", player=3)
    table.do("edit_player" if sitter_then else "remove_player", player=4, **sitter_then or {})
    assert table.do("deal", force=True)["game"]["dealer"] == 2


def test_a_player_left_alone_has_not_won():
    game = dealt(2).do("remove_player", player=2)["game"]
    assert (game["over"], game["winner"]) == (True, None)


def test_a_latecomer_is_dealt_from_the_stock():
    table = dealt()
    table.do("add_player", name="Eve", after=1, cards=7)
    assert (table.cards, table.game["stock"]) == ([8, 7, 7, 7, 7], 16)


def test_seven_cannot_play_and_three_are_told_that_it_is_unofficial():
    assert StoredTable(7).refusal("deal", game="siku") == "too_many_players"
    assert "unofficial" in dealt(3).snapshot.history.latest.text
    assert "unofficial" not in dealt(4).snapshot.history.latest.text


def test_stacked_cards_changes_the_rule_cited_and_no_count():
    table = dealt(stacked_cards=True)
    table.do("lead")
    table.do("match", player=2)
    assert (table.cards, table.snapshot.history.latest.rule) == ([7, 5, 7, 7], "siku-stacked")


def test_everyone_enters_pairs_at_once_but_a_race_counts_once():
    table = dealt()
    table.do("pairs", player=2, pairs=1, device="a", seen=1)
    table.do("pairs", player=3, pairs=2, device="b", seen=1)
    seen = table.do("lead", device="c", seen=1)["version"]
    table.do("match", player=2, device="a", seen=seen)
    assert table.refusal("match", player=3, device="b", seen=seen) == "stale"
    assert table.cards == [7, 3, 3, 7]


def test_the_stock_can_be_corrected_within_the_deck():
    table = dealt()
    assert table.do("set_stock", cards=20)["game"]["stock"] == 20
    assert table.refusal("set_stock", cards=-1) == "out_of_range"
    assert table.refusal("set_stock", cards=53) == "out_of_range"


def test_correcting_the_stock_reopens_only_a_game_that_ran_out_of_it():
    table = dealt()
    table.do("lead")
    table.do("set_stock", cards=0)
    assert table.do("flip")["game"]["over"]
    assert table.refusal("set_stock", cards=0) == "game_over"
    assert not table.do("set_stock", cards=2)["game"]["over"]
    assert table.snapshot.history.latest.text == "The stock has 2 cards. The game goes on."
    table.do("set_count", player=2, cards=0)
    assert table.refusal("set_stock", cards=2) == "game_over"
