"""The knocked-out player's screen, and the win."""

import re

from playwright.sync_api import expect

from tests.browser.night import COUNTS
from tests.browser.table import ANA, BEN, CY, DEE

HUE = "part => getComputedStyle(part).getPropertyValue('--hue')"


def test_a_knocked_out_phone_says_how_counts_down_and_can_keep_score(night):
    game = night()
    game.counts(7, 20)
    game.do("play", card="draw_6")
    game.with_phones(ANA, BEN, CY, DEE)
    at = game.held_phone(me=BEN).tap("The table").has_sent_all().tap("Take 6").decide("Out")
    at.sees("#own h2", "Ben").sees("#own", "Out on a stack of 6").lacks("#pad")
    countdown = at.page.locator("#own .mercy")
    at.at_time(game.game["mercy"]["ends_at"] - 200_000)
    expect(countdown).to_have_text("3:20")
    assert countdown.bounding_box()["height"] >= 80
    at.sees("#own .back-at", "Back with 20 cards ·").lacks("#own .rejoin")

    at.tap("I have the Life Saver").shows(6, 24, 7, 7).sees("#pad")
    game.shown(at, "undo").sees("#own .mercy")
    at.tap("Keep score while you wait").card("number").shows(6, 26, 6, 7)
    at.lacks("button:has-text('Life Saver')").seat(BEN).sees("#seat", "Life Saver").close_sheet()

    game.shown(at.tap("My hand"), "set_options", options={"mercy_seconds": 1})
    game.wait_for(game.game["mercy"]["ends_at"])
    at.later(0).tap("Rejoin now").shows(6, 20, 6, 7).sees("#pad")
    game.shown(at, "set_count", player=BEN, cards=25).sees("#own .word", "Out")


def test_the_win_belongs_to_the_winner_and_its_chart_is_a_tap_away(night):
    names = ["Christopher", "Christophe", "Christophine", *(f"Guest {n}" for n in range(9))]
    game = night(names, **COUNTS)
    game.counts(9, 3)
    at = game.held_phone(me=ANA)
    assert len(set(at.page.locator(".seat").evaluate_all(f"all => all.map({HUE})"))) == 12
    colour = at.page.locator("#s3").evaluate(HUE)

    game.shown(at, "set_count", player=CY, cards=0).sees("#middle .won", "Christophine")
    won = at.page.locator(".won")
    assert won.evaluate(HUE) == colour
    assert won.bounding_box()["height"] > 2 * at.page.locator("#s1").bounding_box()["height"]
    at.sees("#next", "Christophine starts").sees("#recap", "Chart").lacks("#pad")
    assert at.page.locator("#recap").evaluate("recap => recap.scrollWidth <= recap.clientWidth")

    at.press(at.page.get_by_role("link", name="Chart"))
    labels = at.page.locator(".small-charts bdi")
    expect(labels).to_have_count(12)
    assert len(set(labels.all_inner_texts())) == 12
    assert not labels.evaluate_all("all => all.some((l) => l.scrollWidth > l.clientWidth + 1)")
    expect(at.page).to_have_url(re.compile("/scores/1$"))
