"""A lone phone is the table's, and where everyone has one it opens in My hand."""

from tests.browser.night import COUNTS, STACKS
from tests.browser.table import ANA, BEN, CY, AtTable


def test_typing_names_claims_no_seat_and_the_first_deal_offers_to_keep_the_screen_awake(phone):
    at = AtTable(phone(reduced_motion="reduce"), held=True).visit("/").tap("New table").online()
    for name in ("Ana", "Ben"):
        at.page.locator("#lobby-name").fill(name)
        at.tap("Add").sees("#arrivals", name)
    at.deal("Counts").shows(7, 7).lacks(".seat.me, .seat.phone, dialog")
    at.asks("This screen may lock").answer("Keep awake")
    at.page.wait_for_function("() => document.querySelector('video')?.paused === false")
    at.seat(ANA).tap("Siko Out!").tap("Deal again").shows(7, 7).lacks("#prompt")


def test_where_the_screen_stays_awake_by_itself_nothing_is_offered(phone):
    page = phone(reduced_motion="reduce", secure=True)
    page.add_init_script("navigator.wakeLock.request = async () => ({ released: false });")
    at = AtTable(page, held=True).visit("/").tap("New table").online()
    at.deal("Counts").shows(7, 7, 7, 7).lacks("#prompt")


def test_a_phone_that_others_use_goes_on_showing_the_table_when_its_owner_is_out(night):
    game = night(**COUNTS).with_phones(ANA)
    at = game.held_phone(me=ANA).seat(ANA).tap("Out", exact=True).sees("#s1.out time")
    at.lacks("#own").step(BEN, "minus").shows(6, 7, 7)


def test_my_hand_opens_once_every_seat_has_a_phone_except_in_stacks_only(night):
    game = night(3, **COUNTS).with_phones(ANA, BEN)
    at = game.held_phone(me=BEN).sees("#pad")
    game.with_phones(CY)
    at.holds(7).sees("#own h2", "Ben").lacks("#pad")

    game = night(3, **STACKS).with_phones(ANA, BEN, CY)
    AtTable.open(at.page, game.key, me=BEN).sees("#pad").lacks("#own").shows()


def test_a_count_kept_in_my_hand_is_stepped_by_another_phone_only_after_a_yes(night):
    game = night(**COUNTS)
    ben, other = game.held_phone(me=BEN).more("My hand"), game.held_phone(me=ANA)
    other.sees("#s2.kept").step(BEN, "minus").asks("Ben keeps their own count").answer("Cancel")
    assert ben.page.locator(".seat:visible .name").all_inner_texts() == ["Ana", "Cy", "Dee"]

    other.card("stack_draw_10")
    ben.sees(".own-take", "Pick up 10")
    other.step(BEN, "take")
    ben.holds(17).page.reload()
    ben.online().holds(17).tap("The table")
    other.lacks("#s2.kept").step(BEN, "minus").shows(7, 16, 7, 7)


def test_with_two_players_on_one_card_my_hand_offers_my_own_call_and_redo_stays(night):
    game = night(2, **COUNTS).with_phones(ANA, BEN)
    game.counts(1, 1)
    at = game.held_phone(me=BEN, viewport={"width": 360, "height": 640}).has_sent_all()
    at.tap("Said “Siko!”").says("Ben")
    assert [seat["called"] for seat in game.game["seats"]] == [False, True]
    at.undo().sees("#line .offers", "Redo").sees('#own [data-key="catch"]')


def test_my_hand_keeps_its_keys_through_another_players_question_and_a_faded_stack(night):
    game = night(2, tracking="counts")
    for player in (ANA, BEN):
        game.do("edit_player", player=player, has_phone=True, keeps_count=True)
    game.do("pick_up", player=BEN, cards=20, tolerant=True)
    at = game.held_phone(ANA).sees("#counting", "Ben: 7 + 20 is 27. Out?").card("minus").holds(6)
    game.do("set_count", player=BEN, cards=20)
    game.shown(at, "stack", add=10).later(61).lacks(".own-take").tap("Pick up 10").holds(16)
