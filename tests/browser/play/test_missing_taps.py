"""Taps that come late or never, in Every card."""

from tests.browser.night import COUNTS
from tests.browser.table import ANA, BEN, CY, DEE


def test_my_tap_goes_through_when_others_did_not_tap(night):
    game = night()
    game.do("play", card="draw_6")
    at = game.held_phone(me=CY).card("number").shows(6, "7?", 6, 7, turn=DEE).lacks("#prompt")
    at.offer("Ben took 6").shows(6, 13, 6, 7, turn=DEE)

    # Ben's attack on me was never tapped.
    at.card("pick_up").number(4, "#picker").shows("6?", "13?", 10, "7?")
    at.sees("#s4.maybe-turn")
    at.seat(ANA).tap("They drew").shows(7, "13?", 10, "7?")
    at.seat(BEN).tap("Another card").card("draw_4").shows(7, 12, 10, "7?").sees("#s4.maybe-turn")


def test_a_tap_just_after_being_passed_over_is_my_missed_turn_and_later_on_it_is_not(night):
    game = night()
    at = game.held_phone(me=BEN)
    game.do("play", card="number")
    game.shown(at, "play", card="number", player=CY).shows(6, "7?", 6, 7)
    at.card("spy").seat(ANA).shows(6, 6, 6, 7, turn=DEE).lacks("#prompt")
    at.offer("No, it's my turn now").shows("6?", "6?", 6, "7?", turn=CY)

    game.do("deal", force=True, winner=BEN)
    game.shown(at, "play", card="number", player=CY).later(11)
    at.card("draw").shows("7?", "8?", 6, "7?", turn=CY).lacks("#prompt")
    at.offer("No, it was my missed turn").shows(7, 8, 6, 7, turn=DEE)


def test_one_tap_settles_one_missed_turn_of_two(night):
    game = night(3)
    for player in (BEN, CY, BEN):
        game.do("play", card="number", player=player)
    at = game.held_phone().seat(ANA).tap("They played a Number").shows("6?", 5, 6)
    at.later(2).seat(ANA).tap("They played a Number").shows(5, 5, 6)


def test_a_guess_neither_knocks_out_nor_wins_and_every_phone_asks(night):
    game = night()
    ana, dee = game.held_phone(me=ANA), game.held_phone(me=DEE)
    game.counts(22, 1)
    game.do("play", card="number", player=CY)
    game.shown(ana, "play", card="draw_4", player=DEE).tap("Take 4")
    for at in (ana, dee):
        at.shows("26?", "1?", 6, 6).sees("#counting h2", "Ana: 22 + 4 is 26. Out?")
        at.lacks(".seat.out")
    dee.decide("Not out…").number(21, "#counting").shows(21, "1?", 6, 6)
    ana.lacks("#counting")

    def bens_last_card():
        game.shown(dee, "play", card="number", player=BEN, tolerant=True)
        assert not game.game["over"]
        return ana.sees("#counting h2", "Ben wins?")

    bens_last_card().decide("Not yet…").decide("Still in").says("Ben")
    dee.lacks("#counting")
    bens_last_card().decide("Yes: Siko Out!")
    dee.sees("#middle .won", "Ben")


def test_my_phone_asks_what_i_hold_when_my_hand_is_traded_for_an_unsure_one(night):
    game = night()
    at = game.held_phone(me=BEN)
    game.shown(at, "play", card="number", player=BEN)
    game.do("set_turn", player=BEN)
    game.shown(at, "play", card="swap_hands", target=ANA, tolerant=True)
    at.sees("#counting h2", "Ben has a new hand").number(9, "#counting").shows(5, 9, 7, 7)

    game.shown(at.waits(2), "play", card="rotate_3", player=DEE, tolerant=True)
    at.sees("#counting h2", "Ben has a new hand").number(8, "#counting").lacks("#counting").sees(
        "#s2", "8"
    )


def test_with_taps_missing_the_turn_is_a_guess_and_counts_is_offered_once(night):
    game = night(3)
    at = game.held_phone(me=ANA)

    def laps(count):
        for _ in range(count):
            game.shown(at, "play", card="number", player=ANA, tolerant=True)

    game.counts(20)
    laps(1)
    at.sees(".seat.turn")
    laps(1)
    at.sees("#middle", "Taps are missing").lacks(".seat.turn")
    laps(2)
    at.offer("Fewer taps: Counts").sees('#pad [data-key="stack_draw_2"]')
    assert game.table["options"].items() >= COUNTS.items()

    game.do("set_options", options={"tracking": "cards"})
    at.sees("#middle", "Whose turn is it?").seat(ANA).sees("#s1.turn")
    laps(4)
    at.sees("#middle", "Taps are missing").lacks("#line button:has-text('Fewer taps: Counts')")


def test_a_phone_with_a_seat_can_tap_for_everyone_and_remembers_that(night):
    at = night().held_phone(me=CY).sees("[data-recording]", "my turns").tap("I record")
    at.card("number").card("draw").shows(6, 8, 7, 7, turn=CY)
    at.page.reload()
    at.online().sees("[data-recording]", "all")


def test_a_last_card_out_of_turn_asks_before_it_wins(night):
    game = night()
    game.counts(7, 7, 1)
    cy = game.held_phone(CY).card("number").has_sent_all().sees("#counting h2", "Cy wins?")
    assert not game.game["over"]
    cy.decide("Yes: Siko Out!").says("Cy wins")


def test_a_hand_that_comes_full_circle_is_no_new_hand(night):
    game = night(3)
    game.do("play", card="number", player=BEN, tolerant=True)
    at = game.held_phone(me=ANA).shows("7?", 6, 7)
    game.shown(at, "play", card="rotate_3", player=CY, tolerant=True).says("full circle")
    at.lacks("#counting")
