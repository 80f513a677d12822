"""`siko-companion migrate`: Django's command, made safe to run unattended."""

from typing import Any

from django.core.checks import Tags
from django.core.management.commands import migrate
from django.db import connection

from companion.config.storage import backups, schema
from companion.config.storage.failures import explained


class Command(migrate.Command):
    help = "Bring stored data up to this release. SQLite is copied aside first."
    requires_system_checks = (Tags.models, Tags.database)

    def execute(self, *args: Any, **options: Any) -> Any:
        # Around more than `handle`, because Django's checks open the database first.
        with explained():
            with schema.locked():
                backups.require_sound()
                connection.ensure_connection()  # Or another process may find a new file empty.
            return super().execute(*args, **options)

    def handle(self, *args: Any, **options: Any) -> None:
        with schema.locked():
            stored = schema.Schema()
            stored.refuse_if_newer()
            only_looking = options["plan"] or options["check_unapplied"]
            may_change = stored.is_behind or options["migration_name"]
            if may_change and not (only_looking or stored.is_empty) and backups.live_file():
                self.stdout.write(f"Copied the data to {backups.set_aside('before-migration')}")
            super().handle(*args, **options)
