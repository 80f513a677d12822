"""Every statement under every option: none that is shown says what a house rule has changed."""

import re
from itertools import combinations

import pytest

from companion.games.catalogue import GAMES
from companion.games.options import declared
from companion.reference.asking import ask
from companion.reference.catalogue import GUIDES
from companion.reference.guide import TableInfo
from companion.reference.text import Basis
from tests.reference.tables import table_after

# For each house rule, the words that would be untrue under it. They are written apart from the
# options' own sentences, so a new statement that one of them bears on fails here.
UNTRUE_UNDER = {
    ("siko_mode", "extreme"): r"^Standard:|Once a Standard|plays Standard",
    ("hand_size", 5): r"(?<!right: )\b7 (cards|afresh)",
    ("out_at", 40): r"\b(20|24|25)(th)?\b",
    ("mercy_seconds", 0): r"(?i)(?<!without the )mercy|rejoin(s|ing)?\b(?!: out)|come back",
    ("mercy_seconds", 90): r"(5|10) minutes|larger group",
    ("multi_card", False): r"laid together|lay (all|several)|(cards|2) together",
    ("forced_draw_hits", "self"): r"Forced Draw hits the next",
    ("two_player_reverse_skips", True): r"is no Skip|before you is next\. It",
    (
        "victim_keeps_turn",
        True,
    ): r"Reverse Draw you lose|your turn again|stacked that turn|next player draws nothing",
    ("draw_until_playable", True): r"(?i)draw(ing)? (just )?1\b|turn is then over",
    ("jump_in", True): r"No jumping|^Only the player who faces|out of turn goes back",
    ("stacked_cards", True): r"first on the table",
}
RULES_AND_PAIRS = [*combinations(UNTRUE_UNDER, 1), *combinations(UNTRUE_UNDER, 2)]


def all_that_can_be_shown(table):
    for guide in GUIDES.values():
        house = guide.house_rules(table)
        yield from (each.text for entry in guide.entries_at(table) for each in entry)
        yield from (guide.statement_at(key, table).text for key in house.left_out)
        yield from map(str, house.in_short)


def test_every_option_that_changes_a_rule_is_tried():
    options = {name for rules in GAMES.values() for name in declared(rules.options_type)}
    assert {name for name, _value in UNTRUE_UNDER} == options - {"tracking", "notes"}


@pytest.mark.parametrize("untrue", UNTRUE_UNDER.values(), ids=map(str, UNTRUE_UNDER))
def test_the_usual_rules_do_say_those_words(untrue):
    assert any(re.search(untrue, text) for text in all_that_can_be_shown(TableInfo()))


def test_no_sentence_contradicts_a_house_rule_or_any_two():
    for chosen in RULES_AND_PAIRS:
        options = dict(chosen)
        untrue = [UNTRUE_UNDER[each] for each in options.items()]
        shown = list(all_that_can_be_shown(TableInfo(options)))
        assert [text for text in shown for each in untrue if re.search(each, text)] == [], options


def test_no_house_rule_hides_what_another_says():
    """But with no Mercy Rejoin, it does not matter how many cards that would give."""
    for one, other in combinations(UNTRUE_UNDER, 2):
        for guide in GUIDES.values():
            first, second = (guide.house_rules(TableInfo(dict([each]))) for each in (one, other))
            both = first.replaced.keys() & second.replaced.keys()
            assert both <= {"mercy"}, (one, other)
            assert set(first.left_out.values()).isdisjoint({*first.left_out, *second.left_out})


@pytest.mark.parametrize("chosen", UNTRUE_UNDER, ids=str)
def test_a_house_rule_is_never_folded_away(chosen):
    table = TableInfo(dict([chosen]))
    entries = [entry for guide in GUIDES.values() for entry in guide.entries_at(table)]
    assert any(each.basis is Basis.HOUSE for entry in entries for each in entry.main)
    assert not any(each.basis is Basis.HOUSE for entry in entries for each in entry.fine)


@pytest.mark.parametrize(
    ("question", "options", "verdict"),
    [
        ("Can I play several like cards at once?", {"multi_card": False}, "no"),
        ("Do 2 Skips together skip 2 players?", {"multi_card": False}, None),
        ("Can I jump in with an identical card?", {"jump_in": True}, "yes"),
        ("Must I rejoin?", {"mercy_seconds": 0}, None),
        ("What answers a Standard Siko?", {"siko_mode": "extreme"}, None),
    ],
)
def test_the_references_own_questions_follow_the_table(question, options, verdict):
    answer = ask(question, table=TableInfo(options))
    assert (answer.verdict, answer.basis) == (verdict, "house")


@pytest.mark.parametrize(("dealt", "chosen"), [(25, 20), (20, 25), (20, 30)])
def test_a_limit_that_waits_for_the_next_deal_says_so(dealt, chosen):
    table = table_after({"type": "set_options", "options": {"out_at": chosen}}, out_at=dealt)
    said = ask("How many cards knock me out?", table=table).text
    assert re.fullmatch(rf".*{dealt} cards or more.* From the next deal, .* {chosen}\.", said)
    assert f"with {dealt - 1} cards" in ask("What does the Life Saver do?", table=table).text


OTHER = "Loser buys 2 beers. A Spy can go on a Copy here."
NOTES = "Loser makes the tea. No stacking +2s on birthdays!\n7s swap hands {now}"


@pytest.mark.parametrize(
    ("question", "found"),
    [
        ("who makes the tea", "Loser makes the tea."),
        ("can i put a +2 on a +2", "No stacking +2s on birthdays!"),
        ("does a 7 do anything", "7s swap hands {now}"),
    ],
)
def test_written_rules_are_searched_and_come_before_any_verdict(question, found):
    answer = ask(question, table=TableInfo({"notes": NOTES}))
    assert (answer.verdict, answer.basis, answer.text) == (None, "house", found)


@pytest.mark.parametrize(
    "question",
    [
        "can i put a +6 on a +4",
        "can i play a skip on a skip",
        "With 2 players, do I go again after a Skip?",
        "what do i do when the pile runs out",
    ],
)
def test_written_rules_about_other_things_change_nothing(question):
    assert ask(question, table=TableInfo({"notes": OTHER})) == ask(question)


@pytest.mark.parametrize("notes", ["No stacking.", "Stacking is banned here"])
def test_a_written_rule_on_the_subject_of_a_verdict_withholds_it(notes):
    answer = ask("can i put a +4 on a +2", table=TableInfo({"notes": notes}))
    assert (answer.verdict, answer.text) == (None, notes)


def test_how_to_use_the_app_stays_apart_from_the_rules_under_any_house_rule():
    entries = GUIDES["siko"].entries_at(TableInfo({"out_at": 20}))
    assert next(each for each in entries if each.id == "siko-corrections").about_app
