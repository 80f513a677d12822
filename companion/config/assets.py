"""Static files as phones get them: hashed and compressed. `scripts/build` has bundled them."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.apps import StaticFilesConfig
from django.core.management import call_command
from filelock import FileLock

_UNUSED = ("htmax-*", "htmx-4*", "htmx-2-compat*", "hx-*", "*.d.ts")


class UsedStaticFilesConfig(StaticFilesConfig):
    """Leaves out the builds and extensions of htmx that django-htmx bundles and no page loads."""

    ignore_patterns = [*StaticFilesConfig.ignore_patterns, *_UNUSED]  # noqa: RUF012


def collect() -> None:
    """Bring `STATIC_ROOT` up to date. Quick when it already is."""
    root = Path(settings.STATIC_ROOT)
    root.mkdir(exist_ok=True)
    stamp = root / ".fingerprint"
    with FileLock(root / ".lock"):
        if stamp.exists() and stamp.read_text() == _fingerprint(root):
            return
        stamp.unlink(missing_ok=True)
        # Django skips a file whose copy is newer, which would be wrong after a downgrade.
        for name in _sources():
            (root / name).unlink(missing_ok=True)
        call_command("collectstatic", interactive=False, verbosity=0)
        stamp.write_text(_fingerprint(root))


def _sources() -> dict[str, Path]:
    return {
        name: Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list(UsedStaticFilesConfig.ignore_patterns)
    }


def _fingerprint(root: Path) -> str:
    """Changes with any source file, with how they are processed, and if a result goes missing."""
    digest = hashlib.sha256(repr(settings.STORAGES).encode())
    for name, file in sorted(_sources().items()):
        digest.update(name.encode() + hashlib.sha256(file.read_bytes()).digest())
    for result in sorted(root.rglob("*")):
        digest.update(b"" if result.name.startswith(".") else bytes(result.relative_to(root)))
    return digest.hexdigest()
