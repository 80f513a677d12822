"""The changes that open sockets must hear of: each is stored first, then broadcast."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Coroutine
from functools import wraps
from typing import Any

from django.core.management import CommandError
from django.utils.translation import gettext as _

from companion.games.actions import Action
from companion.storage import backups, thinning
from companion.storage.kept import Reason
from companion.tables import store
from companion.tables.actions import NewKeys
from companion.tables.errors import UnavailableError
from companion.tables.models import Event
from companion.tables.record import Perform, record
from companion.tables.store import Snapshot
from companion.web import workers
from companion.web.sockets import broadcasts
from companion.web.workers import Arguments, Result

logger = logging.getLogger(__name__)

EVENTS_PER_DELETE = 2000

Change = Callable[Arguments, Coroutine[Any, Any, Result]]


def never_left_half_done(change: Change[Arguments, Result]) -> Change[Arguments, Result]:
    """Django cancels a view whose client has left. This lets the change run to its end first."""

    @wraps(change)
    async def shielded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        running = asyncio.create_task(change(*args, **kwargs))
        try:
            await asyncio.wait([running])
        except asyncio.CancelledError:
            # Unlike `asyncio.shield`, this keeps the request open until the change has ended.
            await asyncio.gather(running, return_exceptions=True)
            raise
        return running.result()

    return shielded


@never_left_half_done
async def act(key: str, action: Action, perform: Perform | None = None) -> Snapshot:
    """Record an action and return the table as it then stands."""
    recorded = await workers.writes.run(record, key, action, perform)
    if recorded.changed:
        await broadcasts.tell_changed(recorded.snapshot)
    return recorded.snapshot


@never_left_half_done
async def rekey(key: str, wanted: NewKeys) -> Snapshot:
    """Give the table new keys and a new code, and close the sockets opened with the old."""
    snapshot = await workers.writes.run(store.rekey, key, wanted.id)
    await broadcasts.tell_keys_revoked(snapshot.id)
    return snapshot


@never_left_half_done
async def delete(key: str) -> None:
    """Back the table up, delete it and close its sockets."""
    snapshot = await workers.reads.run(store.load, key)
    store.require_key(key, snapshot.key)
    await workers.backups.run(_back_up)
    if snapshot.version > EVENTS_PER_DELETE:
        # All at once, a long log would hold up every tap for seconds.
        key = await workers.writes.run(store.hide, key)
        await broadcasts.tell_keys_revoked(snapshot.id)
        for first in range(0, snapshot.version, EVENTS_PER_DELETE):
            events = Event.objects.filter(table=snapshot.id, version__lt=first + EVENTS_PER_DELETE)
            await workers.writes.run(events.delete)
    await broadcasts.tell_keys_revoked(await workers.writes.run(store.delete, key))


def _back_up() -> None:
    try:
        backups.back_up_automatically(Reason.DELETE)
        thinning.thin()
    except (CommandError, OSError, sqlite3.Error) as error:
        logger.warning("A table was not deleted, since it could not be backed up: %s", error)
        message = _("Not deleted: the server could not make a backup first. Tell its host.")
        raise UnavailableError(message) from error
