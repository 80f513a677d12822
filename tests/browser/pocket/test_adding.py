"""Adding the games that were played in Pocket to a table."""

from functools import partial

import pytest

from tests.browser.pocket.phone import wins
from tests.browser.table import ANA, BEN

PUT_BOOK = """(book) => new Promise((done) => {
  indexedDB.open("siko").onsuccess = ({ target: { result } }) => {
    const writing = result.transaction("kept", "readwrite");
    writing.objectStore("kept").put(book, `pocket:${book.id}`);
    writing.oncomplete = () => done(result.close());
  };
})"""


def test_pocket_keeps_its_games_and_the_way_to_a_new_table(server, pocket):
    phone = pocket().begin("Ana, Ben").won_by(ANA)
    phone.menu("Add to a table").tap("New table").asks("is ready. 1 game was added")
    phone.answer("Close")
    phone.tap("Deal again").won_by(BEN).reloads()
    link = phone.tap("Wins").sees("#sheet", "2 games").page.get_by_role("link", name="Open the")
    key = link.get_attribute("href").removeprefix("/t/")
    phone.tap("Add to the table").asks("1 game was added")
    server.api.act(key, "undo")
    phone.tap("Wins").tap("Add to the table").asks("1 game was added")
    assert wins(server, key) == {"Ana": 1, "Ben": 1}
    phone.visit("/").sees(f"a[href='/t/{key}#host']")


def test_a_tap_made_while_the_phones_own_games_are_on_their_way_is_kept(server, pocket):
    table, held = server.api.create("Ana", "Ben"), []
    phone = pocket().begin("Ana, Ben").step(ANA, "minus")
    phone.page.route("**/pocket?lang=*", partial(list.append, held), times=1)
    phone.menu("Add to a table").page.locator("#table-code").fill(table["code"])
    with phone.page.expect_request("**/pocket?lang=*"):
        phone.tap("Add", exact=True)
    phone.close_sheet().won_by(BEN)
    held[0].continue_()
    phone.asks("stays in Pocket").sees(".won", "Ben")
    phone.tap("Wins").tap("Add to the table").asks("1 game was added")


def book_of(games, name, *, kilobytes=0):
    """Ana wins each, an hour after the one before. Each is padded by so many `kilobytes`."""
    players = [{"id": ANA, "name": "Ana"}, {"id": BEN, "name": "Ben"}]
    seats = [{"player": player, "cards": 7} for player in (ANA, BEN)]
    game = {"seats": seats, "opener": 1, "dealt": 2, "out_at": 25, "stack": [], "knockouts": []}
    start = {"players": players, "players_ever": 2, "options": {}, "game": game, "last_winner": ANA}
    chapters = []
    for number in range(1, games + 1):
        at = 1_700_000_000_000 + number * 3_600_000
        steps = [
            {"type": "set_count", "player": ANA, "cards": 0, "id": "won", "at": at + 60_000},
            {"type": "deal", "id": "dealt", "at": at + 3_600_000},
        ]
        chapters.append(
            {"id": f"{name}{number}", "at": at, "start": start | {"number": number}}
            | {"steps": steps if number < games else steps[:1], "padding": ["x" * 1000] * kilobytes}
        )
    return {"format": 2, "id": name, "at": 1, "chapters": chapters}


def opens(phone, book):
    """In one piece, as 0.2.0 stored a book."""
    phone.page.evaluate(PUT_BOOK, book)
    return phone.visit("/pocket").sees(".roll", "here tonight?")


@pytest.mark.parametrize(
    ("answers", "added"),
    [
        (["Same game", "Yes"], 0),
        (["Another game", "Yes"], 3),
        (["Another game", "Ask about each", "Same game", "Another game"], 2),
    ],
)
def test_overlaps_are_answered_all_at_once_or_one_by_one(server, pocket, answers, added):
    first = {"kind": "siko-pocket", **book_of(3, "first")}
    table = server.api.http.post("/api/tables/import", json=first).json()
    phone = opens(pocket(), book_of(3, "second")).menu("Add to a table")
    phone.page.locator("#table-code").fill(table["code"])
    phone.tap("Add", exact=True)
    for answer in answers:
        phone.answer(answer)
    phone.asks("Open the table")
    assert wins(server, table["key"]) == {"Ana": 3 + added, "Ben": 0}


def test_a_long_book_goes_in_parts_and_a_failure_half_way_keeps_the_table(server, pocket, tmp_path):
    phone = opens(pocket(), book_of(3, "long", kilobytes=2000))
    phone.page.route("**/pocket?lang=*", lambda route: route.abort(), times=1)
    phone.menu("Add to a table").tap("New table").asks("can't be reached").asks("is ready")
    phone.lacks("#prompt a").reloads()
    phone.tap("Wins").tap("Add to the table").asks("Part 1 of 2: 2 games were added.")
    key = phone.prompt.get_by_role("link").get_attribute("href").removeprefix("/t/")
    assert wins(server, key) == {"Ana": 3, "Ben": 0}

    files = [tmp_path / f"{number}.json" for number in (1, 2)]
    phone.menu("Add to a table").tap("Save as a file")
    for number, file in enumerate(files, start=1):
        with phone.page.expect_download() as download:
            phone.tap(f"Part {number} of 2")
        download.value.save_as(file)
    phone.page.locator("#pocket-file").set_input_files(files)
    phone.sees("#sheet", "2.json").tap("New table").asks("Part 2 of 2: 2 games were added.")
