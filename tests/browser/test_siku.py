"""Siku on the table screen. Its layout and access are checked in look/."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.night import night
from tests.browser.table import ANA, BEN, CY, DEE

__all__ = ["night"]


@pytest.fixture
def game(night):
    return night(game="siku")


def test_a_whole_game_from_the_cut_to_the_next_deal_on_two_phones(game):
    one, two = game.held_phone(), game.held_phone()
    one.sees("#middle", "Cut the deck").seat(CY)
    for at in (one, two):
        at.sees("#middle", "deals 7 each and keeps 8")

    one.seat(ANA)
    two.seat(BEN)
    one.number(1, "#picker")
    two.number(2, "#picker")
    one.shows(5, 3, 8, 7).tap("Go!")
    two.sees("#middle", "led").seat(BEN)
    one.sees("#s2", "Last card!").waits(3).seat(BEN).asks("somebody else has to match it")
    one.seat(DEE)
    two.shows(5, 1, 7, 5).undo()
    one.shows(5, 1, 7, 7).tap("No match")
    two.sees("#middle", "Stock: 22").waits(3).seat(BEN)
    for at in (one, two):
        at.sees("#middle .won", "Ben")
    one.sees("#recap", "Ben won 2 races to match.").tap("End the night", "#recap")
    one.sees("night-picture img").close_sheet().tap("Deal again Ben deals")
    two.shows(7, 8, 7, 7)


def test_no_race_or_stock_card_counts_twice_unasked(game):
    at = game.held_phone().seat(ANA).sees("#middle", "deals").seat(BEN)
    with game.records(1, at):
        at.double_tap(at.button("0", "#picker", exact=True), lambda: at.sees("#s2", "0 pairs"))
    at.tap("Go!").sees("#middle", "Stock: 23")

    for key in (at.page.locator("#s3 .face"), at.key("flip")):
        with game.records(1, at):
            at.double_tap(key).asks("You just tapped that").answer("Just once")
    at.waits(2)
    for kind, fields, same_again in [
        ("match", {"player": DEE}, lambda: at.seat(BEN)),
        ("flip", {}, lambda: at.card("flip")),
    ]:
        game.do(kind, **fields)
        with game.records(0, at):
            same_again().sees("#repeat", "Another phone just recorded this")
            at.rule_on_repeat("Same one")
    at.tap("Fix the stock").number(12, "#picker").sees("#middle", "Stock: 12")


def test_who_won_alone_keeps_the_score_and_is_dropped_when_another_phone_deals(game):
    at = game.held_phone().tap("Who won?").seat(DEE).tap("Deal again")
    at.tap("Who won?").asks("Tap who won")
    game.shown(at, "deal", force=True, winner=BEN).lacks("#prompt")
    assert [player["wins"] for player in game.table["players"]] == [0, 1, 0, 1]


def test_counts_pairs_and_a_wrong_win_can_be_put_right_after_the_lead(game):
    game.do("lead")
    game.do("set_count", player=BEN, cards=4)
    at = game.held_phone().sees("#s2", "Recount?").tap("Fix a count").seat(BEN).number(3)
    at.shows(7, 3, 7, 7).lacks("#s2 .hot")
    at.tap("Fix a count").seat(CY).tap("Enter pairs").number(3, "#picker").shows(7, 3, 1, 7)
    at.seat(CY).tap("Not over").number(5).shows(7, 3, 5, 7)

    at.sees(".how", "got a match on the table first").menu("House rules").tap("Stacked Cards")
    at.sees(".how", "whose match landed on top")


def test_a_phone_follows_a_switch_from_siko_and_its_undo(night):
    game = night()
    at = game.phone(reduced_motion="reduce").menu("New game")
    at.press(at.page.get_by_role("radio", name="Siku")).tap("Nobody").sees('#pad [data-key="lead"]')
    game.do("undo")
    at.sees("#drew")


def test_the_centre_view_follows_the_race_the_timer_and_a_pause(game):
    game.do("lead")
    at = game.held_phone(path="/centre", viewport={"width": 1024, "height": 768})
    game.do("match", player=CY)
    game.shown(at, "start_timer", seconds=600).shows(7, 7, 5, 7)
    expect(at.page.locator("#timer")).to_have_text(re.compile(r"\d+:\d\d"))
    game.shown(at, "pause").sees("#middle", "Paused")
