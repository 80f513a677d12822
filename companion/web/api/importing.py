"""Makes a table from an export. The route is in `pocket.views`, which takes its own files too."""

from collections.abc import Iterator
from contextlib import suppress
from tempfile import TemporaryFile
from typing import IO

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from companion.games.contract import RefusalError
from companion.tables import clock, store
from companion.tables.errors import NoTableError, UnavailableError
from companion.tables.importing import reading, storing
from companion.tables.importing.shapes import contradiction
from companion.tables.public import table_json
from companion.tables.store import Snapshot
from companion.web import workers
from companion.web.boards.render import render_board
from companion.web.responses import json_response

_PIECE_BYTES = 64 * 1024


def in_pieces(*parts: IO[bytes] | HttpRequest) -> Iterator[bytes]:
    """A file that is read with rests, so that taps go on meanwhile."""
    for part in parts:
        while piece := part.read(_PIECE_BYTES):
            workers.rest(times=0.5)  # Someone is waiting, and imports are rare.
            yield piece


async def import_export(file: Iterator[bytes]) -> HttpResponse:
    with TemporaryFile() as scratch:
        checked = await workers.imports.run(_check, file, scratch)
        table = await _store(checked)
    notice = _(
        "That file is from the first release, which did not save the house rules that a table "
        "was made with. Check them before you deal."
    )
    return imported(table, notice if checked.lacks_options else "")


def imported(table: Snapshot, notice: str) -> HttpResponse:
    fields = table_json(table, clock.now(), watching=False)
    return json_response(fields | ({"notice": notice} if notice else {}), 201)


def _check(file: Iterator[bytes], scratch: IO[bytes]) -> reading.Checked:
    checked = reading.check(file, scratch)
    # Only a game's own rules can tell whether its state hangs together, so have them show it.
    trial = Snapshot(0, "", "", "", checked.version, checked.state, checked.history)
    try:
        table_json(trial, clock.now(), watching=True)
        render_board(trial, clock.now())
    except (RefusalError, ArithmeticError, AssertionError, LookupError, TypeError, ValueError):
        raise contradiction("present.game") from None
    return checked


async def _store(checked: reading.Checked) -> Snapshot:
    table, batches = await workers.writes.run(storing.begin), checked.batches()
    try:
        while await workers.writes.run(storing.add_next, table, batches):
            pass
        return await workers.writes.run(storing.finish, table, checked)
    except BaseException:
        with suppress(UnavailableError, NoTableError):  # The next start clears it away then.
            await workers.writes.run(store.delete, table.key)
        raise
