"""`siko-companion serve`."""

import gc
import os
import sys
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from typing import Any

from channels.routing import get_default_application
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError, CommandParser
from django.db import connection

from companion.config import (
    assets,
    desktop,
    host_link,
    listening,
    open_files,
    preflight,
    stopping,
    tunnel,
)
from companion.config.banner import QrCommand, awaiting_tunnel, banner
from companion.config.caretaker import Caretaker
from companion.config.daphne_server import BoundedServer
from companion.storage import live, schema
from companion.storage.failures import explained
from companion.tables import store
from companion.web import workers
from companion.web.address import listener

# How long the database's threads get to finish, on the way out.
CLOSING_SECONDS = 2


class Command(QrCommand):
    help = "Bring the stored data up to date, then serve tables to phones."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--host", default="0.0.0.0", help="where to listen (default: everywhere)"
        )
        parser.add_argument(
            "--port", type=int, help=f"default: the PORT variable, or else {listening.USUAL_PORT}"
        )
        parser.add_argument("--cert", type=Path, help="serve HTTPS with this PEM certificate chain")
        parser.add_argument("--key", type=Path, help="the certificate's PEM private key")
        parser.add_argument(
            "--share",
            action="store_true",
            help="also serve HTTPS to anywhere, through cloudflared (at most 200 requests at once)",
        )
        parser.add_argument(
            "--no-browser", action="store_true", help="do not open the host's page on a desktop"
        )

    def handle(
        self,
        *args: Any,
        host: str,
        port: int | None,
        cert: Path | None,
        key: Path | None,
        share: bool,
        no_browser: bool,
        **options: Any,
    ) -> None:
        host = host.strip("[]")
        port = listening.default_port() if port is None else port
        self._page_to_open = desktop.is_present() and not no_browser
        if bool(cert) != bool(key):
            raise CommandError("Give both --cert and --key, or neither.")
        for hint in preflight.likely_typos():
            self.stderr.write(hint)
        preflight.check_https(has_certificate=bool(cert), share=share)
        listening.check_free(host, port)
        endpoint = listening.endpoint(host, port, cert, key)
        preflight.check_redis()
        self._prepare()
        listener.scheme = "https" if cert else "http"
        self._serve(endpoint, share)
        if listener.port is None:
            raise CommandError(f"Could not listen on port {port}.")

    def _prepare(self) -> None:
        with explained():
            with schema.locked():
                live.open_or_create()
                stored = schema.Schema()
            if stored.is_behind and settings.COMPANION_MIGRATE:
                call_command("migrate", verbosity=0)
            else:
                stored.require_current()
            live.note_in_use()
            # Another server on this data, here or elsewhere, may be in the middle of an import.
            store.delete_unfinished(spare_recent=host_link.find_server()[1] or not live.file())
            connection.close()
            assets.collect()

    def _serve(self, endpoint: str, share: bool) -> None:
        def begin() -> None:
            """Nothing here may wait: no phone is answered until it returns."""
            stopping.unwind_on_signals()
            running.enter_context(Caretaker())
            listener.host, listener.port = server.listening_addresses[0]
            running.enter_context(host_link.noted(listener))
            if desktop.is_present():
                running.enter_context(desktop.awake_during_games())
            if share:
                self._say(awaiting_tunnel(listener))
                running.enter_context(tunnel.shared(listener.own_origin(), self._announce))
            else:
                self._announce()

        # Loaded only now, because it reads the list of static files.
        application = get_default_application()
        import_module(settings.ROOT_URLCONF)  # Or the first tap would wait for every view to load.
        most = open_files.most_connections()
        server = BoundedServer(application, [endpoint], ready_callable=begin, most_connections=most)
        # A full garbage collection stops every table, for a quarter of a second with 1,500 sockets
        # open. Spare it all that is loaded for good, and have it come less often.
        gc.freeze()
        gc.set_threshold(25_000)
        with ExitStack() as running:
            running.callback(_close_database)
            server.run()

    def _announce(self, trouble: str = "") -> None:
        """Say where phones should go now, and last, where it is seen, what is wrong."""
        self._say(banner(listener, colour=self.has_colour, encoding=sys.stdout.encoding))
        if trouble:
            self.stderr.write(trouble)
        if self._page_to_open:
            self._page_to_open = False
            desktop.open_in_browser(host_link.link(listener, one_use=True))

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()


def _close_database() -> None:
    """Closing folds SQLite's log into the file, which can then be copied by itself."""
    if not workers.close(CLOSING_SECONDS):
        os._exit(0)  # Python would wait for ever on a thread whose database has hung.
