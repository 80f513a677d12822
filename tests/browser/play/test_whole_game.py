"""Three phones play a game by tapping alone, and agree at each step."""

import re

from playwright.sync_api import expect

from tests.browser.table import ANA, BEN, CY, AtTable


def test_three_phones_go_from_home_to_a_second_game(phone):
    ana, ben, cy = everyone = [AtTable(phone(reduced_motion="reduce"), held=True) for _ in range(3)]

    def agree(*counts, turn=None):
        for each in everyone:
            each.shows(*counts, turn=turn)

    def give_name(at, name):
        at.online().page.get_by_role("textbox").fill(name)
        return at.tap("That's me" if at is ana else "Join", exact=True).sees("#arrivals .me", name)

    give_name(ana.visit("/").tap("New table"), "Ana")
    assert ana.page.evaluate("isSecureContext") is False
    give_name(ben.visit(ana.page.url), "Ben")
    code = ana.page.locator(".join .big-code").inner_text()
    cy.visit("/").page.get_by_label("Table code").fill(code.lower())
    give_name(cy.tap("Join"), "Cy")
    ana.sees("#s3", "joined").deal("Every card")
    for each in everyone:
        each.holds(7).tap("The table").has_sent_all()
    ana.seat(BEN)
    agree(7, 7, 7, turn=BEN)

    ben.card("draw_6")
    cy.shows(7, 6, 7, turn=CY).card("draw_10")
    ana.shows(7, 6, 6, turn=ANA).card("reverse_draw_10")
    cy.sees("#take", "6 → 32?").tap("Take 26").decide("Out")
    agree(6, 6, 32, turn=BEN)
    cy.tap("I have the Life Saver")
    ben.shows(6, 6, 24).card("number")
    ana.shows(6, 5, 24, turn=ANA).card("draw_2")
    cy.tap("Take 2").decide("Out").sees("#own .mercy")
    for each in (ana, ben):
        expect(each.page.locator("#s3 time")).to_have_text(re.compile(r"\d:\d\d"))
        each.lacks("button:has-text('Life Saver')")

    ben.waits(2).tap("×2").tap("×2").tap("×3").card("number").seat(BEN).tap("Said “Siko!”")
    ana.says("called").card("draw")
    agree(6, 1, 26, turn=BEN)
    ben.card("swap_hands").decide("Yes: Siko Out!")
    for each in everyone:
        each.sees("#middle .won", "Ben")

    cy.tap("Deal again Ben starts")
    agree(7, 7, 7, turn=BEN)
