"""Whatever was played in Pocket, and however often it is added, the standings are a plain count."""

import copy
import json
import random
from collections import Counter
from contextlib import suppress

import pytest

from companion.games.contract import RefusalError
from companion.tables.scores import archive
from companion.web.boards.render import render_board
from tests.pocket.books import Book, all_but_the_records
from tests.pocket.evenings import Evening
from tests.tables.importing.test_reading import exported, imported
from tests.tables.playing import StoredTable
from tests.tables.scores.season import all_time, anything, counted

PEOPLE = ["Ana", "Ben", "Cy", "Dee", "Uma", "Vic", "Wen"]
HOUR_MS = 3_600_000


class Night:
    """An evening in Pocket, and beside it each finished game as somebody watching would note it."""

    def __init__(self, chance, began):
        evening = Evening(chance.random(), haste=0.25)
        evening.now = began
        self.chance, self.seen = chance, {}
        self.book = Book(*map(self.as_typed, chance.sample(PEOPLE, 3)), evening=evening)
        before = []
        for _tap in range(chance.randint(10, 70)):
            if before and chance.random() < 0.12:
                self.book, self.seen = before.pop()  # Undo.
            else:
                kept = copy.deepcopy((self.book, self.seen))
                before += [kept] * self.tap(self.next_action())

    def as_typed(self, name):
        return self.chance.choice([name, name.lower(), name.upper()])

    def next_action(self):
        evening = self.book.evening
        if self.chance.random() < 0.08:
            return {
                "type": "remove_player",
                "player": self.chance.choice(evening.state.ring or [1]),
            }
        action = evening.next_action()
        if action["type"].startswith("add_player") or "name" in action or not evening.state.ring:
            here = {player.typed_name.title() for player in evening.state.players}
            away = [name for name in PEOPLE if name not in here] or [f"Guest {evening.version}"]
            return {"type": "add_player", "name": self.as_typed(self.chance.choice(away))}
        return {name: value for name, value in action.items() if name != "seats"}

    def tap(self, action):
        state, chapter = self.book.evening.state, self.book.chapters[-1]["id"]
        sat, ending = list(state.game.rules.tallies(state.game.state)), state.game.ending
        if not self.book.tap(action):
            return False
        state = self.book.evening.state
        if action["type"] == "deal":
            winner = ending.winner if ending else action.get("winner")
        else:
            sat = list(state.game.rules.tallies(state.game.state))
            winner = state.game.ending and state.game.ending.winner
        names = names_at(state)
        self.seen[chapter] = winner and (names[winner], {names[each] for each in sat})
        return True


def names_at(state):
    """Namesakes are counted together, so without the number that tells them apart."""
    typed = state.leavers | {each.id: each.typed_name for each in state.players}
    return {player: name.title().partition(" (")[0] for player, name in typed.items()}


def play(table, chance, taps, leaving_out=()):
    for _tap in range(taps):
        for action in anything(chance):
            if action["type"] not in leaving_out:
                with suppress(RefusalError):
                    table.send(action)


def tables_own(table):
    snapshot = table.snapshot
    games = archive.find_all(snapshot, range(1, snapshot.state.last_number + 1))
    return [game for game in games if game.source != "pocket"]


def send(add, table, file):
    rest, own = all_but_the_records(table), [game.digest for game in tables_own(table)]
    answer = add(table, file)
    if answer.status_code == 409:  # Two nights may have had the same players at the same time.
        answer = add(table, file, f"?agreed={max(answer.json()['overlaps'])}")
    assert answer.status_code == 200
    assert all_but_the_records(table) == rest
    assert [game.digest for game in tables_own(table)] == own


@pytest.mark.parametrize("seed", range(12))
def test_the_standings_equal_a_plain_count_and_nothing_else_changes(add, time, seed):
    chance = random.Random(seed)
    nights = [Night(chance, time.now - chance.randint(9, 40) * HOUR_MS) for _night in range(3)]
    table = StoredTable(chance.randint(3, 5), tracking=chance.choice(["cards", "counts", "stacks"]))
    play(table, chance, chance.choice([0, 10, 25]))
    for night in chance.choices(nights, k=4):
        file = night.book.file
        del file["chapters"][chance.randint(1, len(file["chapters"]) + 2) :]  # As it was earlier.
        send(add, table, file)
        time.wait(600)
        # These two would rightly change what Pocket's games count as.
        play(table, chance, 2, leaving_out=("amend_result", "edit_player"))
    for night in chance.sample(nights, len(nights)):
        send(add, table, night.book.file)

    names = names_at(table.snapshot.state)
    games = [game for night in nights for game in night.seen.values() if game]
    games += [
        (names.get(game.winner), [names[hand.player] for hand in game.hands])
        for game in tables_own(table)
        if game.is_counted
    ]
    won, played = Counter(), Counter()
    for of_a_kind in all_time(table).values():
        for player, record in of_a_kind.records.items():
            won[names[player]] += record.wins
            played[names[player]] += record.played
    assert len(counted(table)) == len(games)
    assert +won == Counter(winner for winner, _sat in games if winner is not None)
    assert played == Counter(name for _winner, sat in games for name in sat)
    winners = [game.winner for game in counted(table)]
    assert all(each["wins"] == winners.count(each["id"]) for each in table.json["players"])


@pytest.mark.parametrize("seed", range(12))
def test_whatever_was_carried_on_comes_back_whole_and_one_undo_takes_it_away(add, time, seed):
    chance = random.Random(seed)
    table = StoredTable(4, tracking=chance.choice(["cards", "counts", "stacks"]))
    play(table, chance, 6)
    table.do("deal", game="siko", force=True, seats=3)
    play(table, chance, 3, leaving_out=("deal", "undo", "redo"))
    book = Book.carrying(table)
    book.evening.chance, book.evening.haste = chance, 0.1
    for _tap in range(chance.randint(1, 25)):
        book.tap(book.evening.next_action())
    play(table, chance, chance.choice([0, 0, 0, 2]))
    before, games = table.snapshot, counted(table)

    added = add(table, book, "?agreed=99").json()["added"]
    after = table.snapshot
    reopened = bool(before.state.game.ending and not after.state.game.ending)
    assert len(counted(table)) == len(games) + added - reopened
    assert (after.state.options, after.state.remembered) == (
        before.state.options,
        before.state.remembered,
    )
    assert after.state.ring[: len(before.state.ring)] == before.state.ring
    assert render_board(after, time.now)
    assert json.loads(exported(imported(exported(table)))) == json.loads(exported(table))
    assert add(table, book, "?agreed=99").json()["added"] == 0
    assert table.snapshot.version == after.version
    if after.version > before.version:
        table.do("undo")
    assert (table.snapshot.state, counted(table)) == (before.state, games)
