"""What a table's sockets are told through the channel layer."""

import logging

from channels.layers import get_channel_layer
from pydantic import TypeAdapter, ValidationError

from companion.tables.store import Snapshot
from companion.web.sockets.local_layer import Message

logger = logging.getLogger(__name__)

STORED = "table.stored"
CHECK_VERSION: Message = {"type": "table.check"}
"""Tells a socket to ask the database whether its key still works, and whether it is behind."""

_SNAPSHOT = TypeAdapter(Snapshot)


def group_of(table_id: int) -> str:
    """The group that holds every socket of the table."""
    return f"table.{table_id}"


def stored(table: Snapshot) -> Message:
    """The first socket to render the table leaves its frame in `frames`, for the rest."""
    return {"type": STORED, "table": table, "frames": {}}


async def tell_changed(table: Snapshot) -> None:
    """Send the table as now stored to all its sockets."""
    await _tell(table.id, stored(table))


async def tell_keys_revoked(table_id: int) -> None:
    """Have the table's sockets check that their key still works."""
    await _tell(table_id, CHECK_VERSION)


def packed(message: Message) -> Message:
    """`message` in plain values, for another process."""
    if message["type"] != STORED:
        return message
    return {"type": STORED, "table": _SNAPSHOT.dump_json(message["table"])}


def unpacked(message: Message) -> Message:
    """The reverse of `packed`."""
    if message["type"] != STORED:
        return message
    try:
        return stored(_SNAPSHOT.validate_json(message["table"]))
    except ValidationError:
        return CHECK_VERSION  # The sender runs another release.


async def _tell(table_id: int, message: Message) -> None:
    try:
        await get_channel_layer().group_send(group_of(table_id), message)
    except Exception:
        # The change is stored, so its maker must hear "done". Sockets find it by its version.
        logger.exception("A stored change could not be broadcast")
