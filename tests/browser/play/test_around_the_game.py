"""Players, house rules, watching, and a table that cannot be reached."""

from playwright.sync_api import expect

from tests.browser.table import ANA, AtTable


def test_players_are_named_moved_sat_out_and_removed(night):
    game = night()
    at = game.held_phone().menu("Players")
    at.page.get_by_label("Name of seat 1").fill("ben")
    at.page.keyboard.press("Enter")
    at.seats("ben (2)", "Ben", "Cy", "Dee").tap("Change the seating")
    for name in ("ben (2)", "Cy", "Ben", "Dee"):
        at.press(at.page.locator("#seating button", has=at.page.get_by_text(name, exact=True)))
    at.seats("ben (2)", "Cy", "Ben", "Dee").menu("Players").tap("Sit out", "#player-3")
    at.tap("Remove", "#player-4").answer("Remove").seats("ben (2)", "Cy", "Ben")
    game.do("deal", force=True)
    at.seats("ben (2)", "Ben")


def test_a_refused_form_keeps_its_choices_and_someone_who_waits_can_be_dealt_in(night):
    at = night(3).held_phone().menu("Players")
    name, after = (
        at.page.get_by_role("textbox", name="Name", exact=True),
        at.page.get_by_label("After"),
    )
    name.fill("Hal")
    after.select_option(label="Ana")
    at.page.locator("#new-cards").fill("30")
    at.tap("Deal in now").sees("#add-player .error", "from 1 to 24")
    expect(name).to_have_value("Hal")
    expect(after).to_have_value(str(ANA))
    at.page.locator("#new-cards").fill("9")
    at.tap("Deal in now").seats("Ana", "Hal", "Ben", "Cy").shows(7, 9, 7, 7)

    expect(name).to_have_value("")
    name.fill("Ivo")
    at.tap("Next deal", exact=True).sees("#player-5", "Not in this game")
    at.tap("Deal in now", "#player-5").seats("Ana", "Hal", "Ben", "Cy", "Ivo")


def test_house_rules_are_set_in_plain_words_and_a_refused_time_stays_in_its_field(night):
    game = night()
    at = game.held_phone().menu("House rules")
    for choice in ["Extreme", "One card a turn", "Whoever plays", "go again", "Still play"]:
        at.tap(choice).sees(f'#sheet [aria-pressed="true"]:has-text("{choice}")')
    minutes = at.page.locator("#typed-mercy_seconds")
    minutes.fill("soon")
    minutes.press("Enter")
    at.sees("#set-mercy_seconds .error", "Type minutes")
    game.do("set_options", options={"jump_in": True})
    at.sees('#sheet [aria-pressed="true"]:has-text("same card")')
    at.sees("#set-mercy_seconds .error", "Type minutes")
    expect(minutes).to_have_value("soon")
    minutes.fill("1:30")
    minutes.press("Enter")
    at.says("The Mercy wait is 1:30")
    expect(minutes).to_have_value("")
    chosen = {
        "siko_mode": "extreme",
        "mercy_seconds": 90,
        "multi_card": False,
        "forced_draw_hits": "self",
        "two_player_reverse_skips": True,
        "victim_keeps_turn": True,
    }
    assert game.table["options"].items() >= chosen.items()
    at.close_sheet().lacks("[data-times]")


def test_a_timer_of_no_time_is_refused_and_one_that_is_typed_runs(night):
    game = night()
    at = game.held_phone().menu("Timer")
    minutes = at.page.get_by_label("Other minutes")
    minutes.fill("0")
    minutes.press("Enter")
    at.sees("#sheet .error", "at least one second")
    expect(minutes).to_have_value("0")
    before = game.table
    assert before["timer"] is None
    minutes.fill("1:30")
    minutes.press("Enter")
    at.sees("#timer")
    after = game.table
    assert before["now"] <= after["timer"]["ends_at"] - 90_000 <= after["now"]


def test_a_watcher_follows_the_game_has_no_keys_and_is_told_when_the_table_is_gone(night, phone):
    game = night()
    at = AtTable.open(phone(reduced_motion="reduce"), game.table["watch_key"])
    game.shown(at, "play", card="draw_4").shows(6, 7, 7, 7).seat(ANA).lacks("dialog, #undo, #pad")
    game.shown(at, "pause").sees("#middle", "Paused").lacks(":text('Tap to resume')")
    at.tap("invite").sees("#sheet", "Scan to watch")
    assert game.key not in at.page.content()

    game.api.http.delete(f"/api/tables/{game.key}").raise_for_status()
    at.sees("#gone", "has new keys or was deleted").lacks("dialog, .seat, :text('Offline')")


def test_with_no_connection_start_join_and_scores_say_so(night, phone, server, start_proxy):
    game, proxy = night(), start_proxy(server)
    at = AtTable.open(phone(via=proxy, reduced_motion="reduce"), game.key)
    home = AtTable(at.page.context.new_page()).visit("/")
    proxy.go_down()

    home.tap("New table").sees("#offline", "needs a connection")
    home.page.locator("#offline").evaluate("notice => notice.hidden = true")
    home.page.get_by_label("Table code").fill(game.table["code"])
    home.tap("Join").sees("#offline").page.close()

    at.sees("#connection", "Offline").tap("Menu")
    at.press(at.page.get_by_role("link", name="Scores")).asks("needs a connection")
