"""A table's own rules, through the screens."""

from playwright.sync_api import expect


def test_the_keys_follow_the_tables_own_limit(night):
    game = night(tracking="counts", hand_size=5, out_at=30)
    at = game.phone(2).shows(5, 5, 5, 5)
    at.seat(1).number(27).shows(27, 5, 5, 5)
    expect(at.page.locator("#s1")).to_contain_text("3 to out")
    at.seat(2)
    expect(at.page.locator("#seat .numbers button:visible")).to_have_count(29)
    at.close_sheet().more("My hand").holds(5).tap("5", "#own", exact=True)
    at.tap("Out", exact=True).sees("#own .mercy")
    expect(at.page.locator("#own")).to_contain_text("Back with 25 cards")


def test_drawing_until_playable_charges_every_draw_to_the_drawer(night):
    at = night(draw_until_playable=True).phone()
    at.card("draw").card("draw").card("draw").card("number").shows(9, 7, 7, 7, turn=2)


def test_jumping_in_makes_nobody_unsure(night):
    game = night(jump_in=True)
    game.phone().tap("Jumped in").seat(3).card("number").shows(7, 7, 6, 7, turn=4)
    ben = game.phone(2).card("number").shows("7?", 6, 6, "7?")
    ben.tap("I jumped in").shows(7, 6, 6, 7, turn=3)


def test_written_rules_are_kept_as_typed_and_too_long_ones_are_not_lost(night):
    game = night()
    at = game.phone().menu("House rules")
    field = at.page.get_by_label("Any rules of your own?")
    field.fill("x" * 1001)
    at.tap("Save")
    at.sees("#set-notes .error", "at most 1000")
    expect(field).to_have_value("x" * 1001)
    field.fill("<b>No</b> phones\nLoser deals")
    at.tap("Save").says("rules of its own")
    assert game.table["options"]["notes"] == "<b>No</b> phones\nLoser deals"

    field.fill("Mine")
    game.do("set_options", options={"notes": "Theirs"}, device="other")
    game.do("draw")
    at.says("drew 1").tap("Save").sees("#set-notes .error", "changed this to “Theirs”")
    field.fill("Theirs and mine")
    at.tap("Save").says("rules of its own")
    assert game.table["options"]["notes"] == "Theirs and mine"
