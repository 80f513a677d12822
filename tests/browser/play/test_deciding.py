"""A sum never knocks out or wins: it shows what it came to, and people decide."""

from tests.browser.night import COUNTS
from tests.browser.table import ANA, BEN, CY, middle_of

QUESTION = "Ben: 19 + 16 is 35. Out?"


def put_ben_over(game):
    game.counts(7, 19)
    game.stack(6, 10)
    return game.do("take", player=BEN, tolerant=True)["version"]


def test_every_phone_asks_and_a_yes_on_any_is_one_tap(night):
    game = night(**COUNTS)
    ben, keeper = game.held_phone(me=BEN).more("My hand").has_sent_all(), game.held_phone()
    put_ben_over(game)
    for at in (ben, keeper):
        at.sees("#counting h2", QUESTION).lacks("#counting .numbers, .seat.out")
    ben.holds("35?")
    keeper.shows(7, "35?", 7, 7).lacks(".tag.hot")
    with game.records(1, keeper):
        keeper.decide("Out")
    keeper.shows(7, 35, 7, 7).sees("#s2.out time").lacks("#counting")
    ben.sees("#own", "Out on a stack of 16").lacks("#counting")


def test_the_pad_is_behind_the_no_and_the_life_saver_is_one_tap(night):
    game = night(**COUNTS)
    put_ben_over(game)
    at = game.held_phone().decide("Not out…").sees("#counting h2", "How many does Ben hold?")
    at.number(22, "#counting").shows(7, 22, 7, 7).lacks("#counting")

    game.shown(at, "undo").sees("#counting h2", QUESTION).decide("Life Saver").shows(7, 24, 7, 7)
    assert game.game["life_saver_used"]
    at.step(BEN, "plus").sees("#counting h2", "Ben: 24 + 1 is 25. Out?")
    at.lacks('#counting [data-key="life_saver"]')


def test_a_last_card_asks_who_wins_even_while_a_stack_waits(night):
    game = night(**COUNTS)
    game.counts(1)
    game.stack(4)
    at = game.held_phone().step(ANA, "minus").shows("0?", 7, 7, 7).sees("#counting h2", "Ana wins?")
    at.decide("Not yet…").number(1, "#counting").shows(1, 7, 7, 7).step(ANA, "minus")
    assert not game.game["over"]
    at.decide("Yes: Siko Out!").sees("#middle .won", "Ana")


def test_the_question_ignores_taps_as_it_appears_and_so_do_the_keys_as_it_goes(night):
    game = night(**COUNTS)
    at = game.held_phone()
    with at.in_one_moment():
        asked = put_ben_over(game)
        spot = middle_of(at.reaches(asked).button("Out", "#counting", exact=True))
        at.touch(spot).sees("#counting h2", QUESTION)
        at.page.clock.run_for(1000)
        game.shown(at, "set_count", player=BEN, cards=20).touch(spot)
    at.has_sent_all().lacks("dialog")
    assert game.table["version"] == asked + 1


def test_the_question_can_be_put_off_while_play_goes_on_and_brought_back(night):
    game = night(**COUNTS)
    put_ben_over(game)
    at = game.held_phone().decide("Later").lacks("#counting")
    at.step(CY, "minus").card("stack_draw_2").stack_is(2).shows(7, "35?", 6, 7).lacks("#counting")
    at.offer("Is Ben out?").sees("#counting h2", QUESTION).decide("Out").sees("#s2.out")


def test_two_phones_that_both_say_yes_record_it_once_and_neither_is_scolded(night):
    game = night(**COUNTS)
    at = game.held_phone()

    def both_say(yes, **fields):
        with at.taps_held_back():
            at.decide(yes)
            version = game.do("set_count", device="another", seen=at.version, **fields)["version"]
            at.reaches(version)
        at.has_sent_all().page.clock.run_for(1000)
        at.lacks("#prompt, #repeat, #counting")
        assert game.table["version"] == version

    at.reaches(put_ben_over(game))
    both_say("Out", player=BEN, cards=35)
    game.counts(1)
    game.shown(at, "adjust", player=ANA, by=-1, tolerant=True)
    both_say("Yes: Siko Out!", player=ANA, cards=0)
