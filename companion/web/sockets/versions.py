"""Each table's stored version, which every socket asks for every few seconds."""

import asyncio

from companion.tables import store
from companion.tables.errors import NoTableError
from companion.web import workers

# All who ask within this time share one query, so the database sees at most 50 a second.
GATHER_SECONDS = 0.02


class StoredVersions:
    def __init__(self) -> None:
        self._keys: set[str] = set()
        self._next_query: asyncio.Task[dict[str, int]] | None = None

    async def of(self, key: str) -> int:
        """From a query that begins after this call. Raises `NoTableError` for a dead key."""
        if self._next_query is None or self._next_query.done():
            self._next_query = asyncio.create_task(self._query())
        self._keys.add(key)
        versions = await asyncio.shield(self._next_query)
        if key not in versions:
            raise NoTableError
        return versions[key]

    async def _query(self) -> dict[str, int]:
        await asyncio.sleep(GATHER_SECONDS)
        keys, self._keys, self._next_query = self._keys, set(), None
        return await workers.reads.run(store.versions_of, keys)


stored_versions = StoredVersions()
