"""Which of the kept backups go, and when. docs/backups.md states these rules to hosts."""

import json
import shutil
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from django.conf import settings

from companion.storage import contents, kept, live, sqlite
from companion.storage.kept import Backup, Reason
from companion.tables import clock

SCRATCH_PREFIX = ".backup-"
LIFE_DAYS = 30
MOST_BESIDES_DAILY = 20
_DAY_MS = 24 * 60 * 60 * 1000


def thin() -> None:
    """Only a server does this, since a command may have been run without its settings."""
    with kept.lock():
        for folder in kept.folders():
            for scratch in folder.glob(f"{SCRATCH_PREFIX}*"):  # Left by a process that was killed.
                shutil.rmtree(scratch)
        if backups := kept.backups():
            for backup in set(backups) - _worth_keeping(backups, _note_ages(backups)):
                sqlite.delete(backup.file)


def _worth_keeping(backups: list[Backup], ages: dict[Backup, float]) -> set[Backup]:
    days, newest = settings.COMPANION_DAILY_BACKUPS, backups[-1]
    last_of_day = {each.made.date(): each for each in backups if each.reason.is_routine}
    daily = list(last_of_day.values())[::-1][:days]
    others = [
        backup
        for lost, backup in reversed(_by_worth(backups))
        if backup not in daily and (lost or not backup.reason.is_routine or ages[backup] < 1)
    ]

    def unexpired(some: list[Backup]) -> list[Backup]:
        return [each for each in some if ages[each] < max(LIFE_DAYS, days)]

    keeping = {*unexpired([newest, *daily]), *unexpired(others)[:MOST_BESIDES_DAILY]}
    # With automatic backups off, no newer one would ever come to take its place.
    return keeping | {newest} if live.backed_up_file() else keeping


def make_room(size: int) -> bool:
    """Whether the disk has `size` bytes free, once it is rid of backups that later ones contain."""

    def has_room() -> bool:
        return shutil.disk_usage(settings.DATA_DIR).free >= size

    if not has_room():
        for lost, backup in _by_worth(kept.backups()):
            if not (lost or has_room()):
                sqlite.delete(backup.file)
    return has_room()


def _by_worth(backups: list[Backup]) -> list[tuple[float, Backup]]:
    """All but the newest, each after how much it holds that the next does not. The least first."""
    return sorted((_lost(backup, later), backup) for backup, later in pairwise(backups))


def _lost(backup: Backup, later: Backup) -> float:
    # The earlier release can open no later one, and a damaged one is best left untouched.
    if backup.reason is Reason.MIGRATION or Reason.DAMAGED in (backup.reason, later.reason):
        return float("inf")
    return contents.lost(backup.file, later.file)


def _note_ages(backups: list[Backup]) -> dict[Backup, float]:
    """Each one's age in days. It counts from the next: until then it was the best that there was.

    That moment is noted in a file, because the next one may itself be thinned away. A backup from
    before a deletion was out of date at once.
    """
    notes = Path(settings.DATA_DIR, "backups.json")
    try:
        noted = json.loads(notes.read_bytes())
    except (FileNotFoundError, ValueError):
        noted = {}
    since = {}
    for backup, later in pairwise(backups):
        moment = backup.made if backup.reason is Reason.DELETE else max(backup.made, later.made)
        since[backup.file.name] = noted.get(backup.file.name, moment.timestamp() * 1000)
    with suppress(OSError):  # A full disk is the worst time to stop thinning.
        notes.write_text(json.dumps(since))
    return {
        each: (clock.now() - since.get(each.file.name, each.made.timestamp() * 1000)) / _DAY_MS
        for each in backups
    }
