"""Nothing counts twice unasked, and a second tap never presses what comes under the finger."""

from tests.browser.night import COUNTS
from tests.browser.table import ANA, BEN, CY, AtTable, middle_of
from tests.support.waiting import wait_until

TWICE = "You just tapped that"


def test_a_double_tap_on_any_key_asks_before_the_second(night):
    game = night()
    game.counts(2)
    at = game.held_phone(me=ANA)
    with game.records(1, at):
        at.double_tap(at.key("skip")).asks(TWICE).answer("Just once")
    at.shows(1, 7, 7, 7, turn=CY)

    game.set_up(at, 7, turn=ANA)
    at.double_tap(at.key("number")).answer("Two cards").shows(5, 7, 7, 7, turn=BEN)
    game.set_up(at, 7, turn=ANA).tap("I record")
    at.double_tap(at.key("draw")).asks(TWICE).answer("Record another").shows(8, 8, 7, 7)
    with game.records(1, at):
        at.double_tap(at.page.locator("#undo")).asks(TWICE).answer("Just once")


def test_steps_and_stack_keys_repeat_freely_on_one_phone(night):
    at = night(**COUNTS).held_phone()
    at.double_tap(at.page.locator('#s1 [data-key="minus"]'))
    at.double_tap(at.page.locator('#s2 [data-key="plus"]')).shows(5, 9, 7, 7)
    at.double_tap(at.key("stack_draw_4"), lambda: at.stack_is(4))
    at.stack_is(4, 4).lacks("#prompt, #repeat")


def test_the_second_tap_asks_whatever_the_first_one_carried(night):
    game = night()
    game.do("play", card="number", player=CY, tolerant=True)
    at = game.held_phone(me=BEN)

    def counts_once(key, *counts):
        with game.records(1, at):
            at.double_tap(at.key(key)).asks(TWICE).answer("Just once")
        at.shows(*counts)

    counts_once("number", "7?", 6, 6, 7)
    assert game.api.http.get(f"/api/tables/{game.key}/log").json()["events"][0]["action"]["late"]

    game.set_up(at, 7, 7, 7, 7, turn=BEN).later(20).tap("×2")
    counts_once("number", 7, 5, 7, 7)

    game.set_up(at, 7, 7, 7, 7, turn=BEN).later(40).card("draw").offer("Played it: other")
    counts_once("reverse", 7, 7, 7, 7)


def test_a_double_tap_on_what_a_siko_is_declared_as_keeps_the_siko(night):
    game = night()
    at = game.held_phone().card("siko")
    with game.records(1, at):
        at.double_tap(at.key("reverse")).asks(TWICE).answer("Just once")
    at.says("Siko as Reverse").card("siko")
    with game.records(1, at):
        at.double_tap(at.key("draw_6")).asks("on whom?").seat(BEN)
    at.says("Siko as +6")


def test_a_second_tap_never_falls_through_a_picker_a_question_or_a_sheet(night):
    game = night()
    game.do("play", card="forced_draw")
    at = game.held_phone().tap("Take…")
    with game.records(1, at):
        at.double_tap(at.button("3", "#picker", exact=True), lambda: at.shows(6, 10, 7, 7))
    at.lacks("#prompt").card("spy")
    with game.records(0, at):
        at.double_tap(at.button("Cancel", "#prompt"))
    at.lacks("#prompt").seat(ANA)
    with game.records(1, at):
        at.double_tap(at.button("18", exact=True), lambda: at.shows(18, 10, 7, 7))
    at.lacks("#prompt, dialog")

    # Nor does it press what the first tap opened.
    with game.records(0, at):
        at.double_tap(at.key("pick_up"), lambda: at.sees("#picker")).answer("Cancel")
        at.double_tap(at.page.locator("#s1 .face"), lambda: at.sees("#seat")).close_sheet()

    game.set_up(at, 0)
    with game.records(1, at):
        at.double_tap(at.button("Deal again"), lambda: at.shows(7, 7, 7, 7))
    at.lacks("#prompt")


def test_times_two_belongs_to_one_play(night):
    game = night()
    at = game.held_phone().card("draw").shows(8, 7, 7, 7)
    at.tap("×2").offer("Played it: Number").shows(6, 7, 7, 7).lacks(
        "[data-times][aria-pressed=true]"
    )
    at.card("draw").shows(6, 8, 7, 7).offer("Played it: other").tap("×2").asks("Which card did Ben")
    at.card("number").shows(6, 6, 7, 7, turn=CY)

    at.tap("×2").card("spy").answer("Cancel").lacks("[data-times][aria-pressed=true]")
    at.tap("×2")
    game.shown(at, "draw").lacks("[data-times][aria-pressed=true]")
    at.waits(2).tap("×2").tap("×2").card("number").shows(6, 6, 8, 4)


def test_plus_one_ignores_taps_for_a_moment_as_another_phone_makes_it_the_pick_up_and_back(night):
    game = night(**COUNTS)
    at = game.held_phone()
    plus = middle_of(at.page.locator('#s3 [data-key="plus"]'))
    with game.records(2, at), at.in_one_moment():
        game.shown(at, "stack", add=6).touch(plus)
        game.shown(at, "take", player=BEN).touch(plus)
    at.lacks("#prompt, dialog").step(CY, "plus").shows("7?", "13?", "8?", "7?")


def test_a_double_tap_adds_one_player(night):
    at = night().held_phone().menu("Players")
    at.page.get_by_role("textbox", name="Name", exact=True).fill("Eve")
    twice = "key => { key.click(); key.click(); }"
    at.button("Deal in now").evaluate(twice)
    at.seats("Ana", "Ben", "Cy", "Dee", "Eve").lacks("#add-player .error:not(:empty)")


def test_no_key_shows_until_it_works(night, phone):
    game, at, late = night(), AtTable(phone()), []
    at.page.route("**/built/table.*js", lambda route: late.append(route))  # noqa: PLW0108
    at.page.goto(f"/t/{game.key}", wait_until="commit")
    wait_until(lambda: at.page.evaluate("true") and late, "the script to be asked for")
    at.page.locator("#drew").wait_for(state="attached")
    at.lacks("button")
    late[0].continue_()
    at.sees("#sheet").close_sheet().card("number").shows(6, 7, 7, 7)


def test_a_second_phones_deal_again_presses_nothing_in_the_new_game(night):
    game = night(**COUNTS)
    game.counts(0)
    at = game.held_phone()
    spot = middle_of(at.button("Deal again"))
    with at.in_one_moment():
        dealt = game.do("deal")["version"]
        at.reaches(dealt).touch(spot)
    at.card("stack_draw_2").says("+2").has_sent_all()
    assert game.table["version"] == dealt + 1
