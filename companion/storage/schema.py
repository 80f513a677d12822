"""How the stored schema stands to this release's, and the lock under which it changes."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.migrations.loader import MigrationLoader
from filelock import FileLock

_ADVISORY_LOCK = int.from_bytes(b"siko")


class Schema:
    """The migrations that a database has had, against those that this release knows."""

    def __init__(self, alias: str = DEFAULT_DB_ALIAS) -> None:
        loader = MigrationLoader(connections[alias])
        applied = set(loader.applied_migrations)
        self.is_empty = not applied
        self.is_behind = bool(set(loader.graph.nodes) - applied)
        self._unknown = sorted(applied - set(loader.disk_migrations))

    def refuse_if_newer(self, subject: str = "The stored data") -> None:
        """Raise `CommandError` if a later release has migrated it: our writes could spoil it."""
        if self._unknown:
            raise CommandError(
                f"{subject} is from a newer release of Siko Companion (it has migration "
                f"{'.'.join(self._unknown[-1])}) and was left as it is. "
                "Upgrade, or restore a backup made by this release."
            )

    def require_current(self) -> None:
        """Raise `CommandError` unless this release can use the data as it is."""
        self.refuse_if_newer()
        if self.is_behind:
            raise CommandError(
                "The database is not ready for this release. Run: siko-companion migrate"
            )


@contextmanager
def locked() -> Iterator[None]:
    """Keep other processes from changing the schema: several may be starting at once."""
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.vendor == "sqlite":
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        # A tap gives up on a lock within seconds, but another's migration is worth the wait.
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
    try:
        yield
    finally:
        connection.close()  # The lock and the setting end with the session.
