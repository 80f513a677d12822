"""`siko-companion pocket DIR`."""

from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from companion.config import assets
from companion.pocket.files import all_files

_OURS = b'data-page="siko-pocket"'


class Command(BaseCommand):
    help = "Write Pocket as plain files, which any static host can serve from any folder."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", metavar="DIR", type=Path, help="made if it does not exist")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        assets.collect()
        files, first = all_files(), folder / "index.html"
        try:
            if first.exists() and _OURS not in first.read_bytes():
                raise CommandError(f"{first} is some other page. Give Pocket a folder of its own.")
            for name, content in files.items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content)
        except OSError as error:
            raise CommandError(f"Cannot write to {folder}: {error.strerror}.") from None
        self.stdout.write(f"Wrote Pocket to {folder}. Serve that folder over HTTPS, and open it.")
