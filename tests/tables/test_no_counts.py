"""A table that lacks counts: Stacks only, those who keep their own, and a knock-out with none."""

import pytest

from companion.tables.models import Event
from companion.tables.scores import archive
from tests.games.siko.position import ANA, BEN, CY, DEE, EVE
from tests.tables.importing.test_reading import exported, imported, keyless
from tests.tables.scores.season import win

NONE = [None] * 4


@pytest.fixture
def stacks(table):
    table.do("deal", options={"tracking": "stacks"})
    return table


def claim(table, player, *, keeps_count=True):
    table.do("edit_player", player=player, has_phone=True, keeps_count=keeps_count)


def result(table):
    return archive.find(table.snapshot, 1)


def test_a_claim_before_the_deal_has_a_count_from_the_deal(table):
    claim(table, BEN)
    table.do("deal", options={"tracking": "stacks"})
    assert table.cards == [None, 7, None, None]


def test_a_claim_in_mid_game_has_a_count_from_when_it_is_entered_until_it_stops(stacks):
    stacks.do("set_count", player=BEN, cards=9)
    claim(stacks, BEN)
    assert stacks.cards == NONE
    stacks.do("set_count", player=BEN, cards=9)
    stacks.do("adjust", player=BEN, by=-1, tolerant=True)
    assert stacks.cards == [None, 8, None, None]
    claim(stacks, BEN, keeps_count=False)
    assert stacks.cards == NONE
    claim(stacks, BEN)
    assert stacks.cards == NONE


def test_undo_brings_back_no_count_that_nobody_keeps_now(stacks):
    claim(stacks, BEN)
    stacks.do("set_count", player=BEN, cards=9)
    stacks.do("adjust", player=BEN, by=-1, tolerant=True)
    stacks.do("undo")
    assert stacks.cards[1] == 9
    stacks.do("redo")
    claim(stacks, BEN, keeps_count=False)
    for kind in ("undo", "redo"):
        stacks.do(kind)
        assert stacks.cards == NONE


@pytest.mark.parametrize(("keeps_count", "cards"), [(True, 9), (False, None)])
def test_somebody_dealt_in_has_a_count_if_they_keep_it(stacks, keeps_count, cards):
    stacks.do("add_player")
    claim(stacks, EVE, keeps_count=keeps_count)
    stacks.do("deal_in", player=EVE, cards=9)
    assert stacks.cards == [*NONE, cards]


def test_switching_to_stacks_only_drops_counts_and_undo_brings_them_back(dealt):
    claim(dealt, ANA)
    dealt.do("play", card="draw_4")
    dealt.do("set_options", options={"tracking": "stacks"})
    assert (dealt.cards, dealt.game["stack"]["total"]) == ([6, None, None, None], 4)
    dealt.do("undo")
    assert dealt.cards == [6, 7, 7, 7]


@pytest.mark.parametrize("tracking", ["counts", "cards"])
def test_switching_away_leaves_the_missing_counts_unsure(stacks, tracking):
    stacks.do("knock_out", player=DEE)
    seats = stacks.do("set_options", options={"tracking": tracking})["game"]["seats"]
    assert [(seat["unsure"], seat["out"]) for seat in seats] == [(True, False)] * 3 + [
        (False, True)
    ]


def play_to_the_end(table):
    claim(table, CY)
    table.do("set_count", player=CY, cards=9)
    table.do("stack", add=10, player=CY, tolerant=True)
    table.do("take", player=BEN, tolerant=True)
    table.do("knock_out", player=BEN)
    table.do("set_count", player=ANA, cards=0)


def test_the_result_has_only_the_counts_that_were_kept(stacks):
    play_to_the_end(stacks)
    stacks.do("deal")
    hands = {hand.player: hand for hand in result(stacks).hands}
    assert [hand.cards for hand in hands.values()] == [None, None, 8, None]
    assert (hands[CY].tallies["knockouts_dealt"], hands[BEN].tallies["knocked_out"]) == (1, 1)
    assert list(archive.story_of(stacks.snapshot, result(stacks)).hands()) == [CY]
    assert stacks.cards == [None, None, 7, None]


def test_it_is_exported_and_imported_as_it_is(stacks):
    play_to_the_end(stacks)
    stacks.do("deal")
    stacks.do("stack", add=4, player=CY, tolerant=True)
    moved = imported(exported(stacks))
    assert keyless(moved) == keyless(stacks)
    assert result(moved).hands == result(stacks).hands
    assert moved.do("take", player=BEN, tolerant=True)["game"]["seats"][1]["cards"] is None


def test_a_knock_out_puts_no_number_in_the_log_the_story_or_the_result(dealt):
    dealt.do("knock_out", player=BEN)
    event = Event.objects.latest("version")
    assert (event.text, event.counts[1]) == ("Ben is out!", [BEN, 7, None])
    dealt.do("set_count", player=ANA, cards=0)
    story = archive.story_of(dealt.snapshot, result(dealt))
    assert (story.sure_counts(BEN), story.moments[1].uncounted) == ([7], [BEN])
    assert result(dealt).hands[1].cards is None


def test_tonights_wins_are_those_of_the_night_of_the_present_deal(table, time):
    def wins():
        return [(each.wins, each.wins_tonight) for each in table.snapshot.state.players[:2]]

    win(table, ANA)
    win(table, ANA)
    assert wins() == [(1, 1), (0, 0)]
    time.wait(7 * 24 * 3600)
    win(table, BEN)
    assert wins() == [(2, 0), (0, 0)]
    table.do("deal")
    assert wins() == [(2, 0), (1, 1)]
    table.do("undo")
    assert wins() == [(2, 0), (0, 0)]
