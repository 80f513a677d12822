"""`serve --share`: an HTTPS address from Cloudflare's `cloudflared`, for as long as we serve."""

import logging
import re
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError

from companion.web.address import listener

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 30
NOT_INSTALLED = (
    "Not shared: --share needs cloudflared. Get it from "
    "https://github.com/cloudflare/cloudflared/releases (or: brew install cloudflared)."
)
# When it fails, it quotes the address of the service that hands tunnels out.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")


def find_program() -> str | None:
    return shutil.which("cloudflared")


@contextmanager
def shared(program: str, origin: str) -> Iterator[None]:
    """Keep a tunnel to `origin` open, with its address in `listener.shared_url`."""
    process = subprocess.Popen(
        [program, "tunnel", "--no-autoupdate", "--url", origin],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    watcher = _Watcher(process)
    watcher.start()
    try:
        watcher.answered.wait(TIMEOUT_SECONDS)
        if not listener.shared_url:
            raise CommandError(
                f"cloudflared gave no address ({watcher.last_line or 'it said nothing'}). "
                "Check the internet connection, or leave --share out."
            )
        yield
    finally:
        watcher.stopping.set()
        # Asked to stop, it would wait half a minute for requests that nobody will answer.
        process.kill()
        process.wait()


class _Watcher(threading.Thread):
    """Reads cloudflared's output so that it never blocks. It may quote keys, so none is logged."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        super().__init__(name="cloudflared", daemon=True)
        self._process = process
        self.answered, self.stopping = threading.Event(), threading.Event()
        self.last_line = ""

    def run(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                if not self.answered.is_set():
                    self.last_line = line.strip() or self.last_line
                    if found := _ADDRESS.search(line):
                        listener.shared_url = found[0]
                        self.answered.set()
        was_shared, listener.shared_url = listener.shared_url, ""
        self.answered.set()
        # Ctrl+C reaches it at the same moment as us.
        if was_shared and not self.stopping.wait(1):
            logger.warning(
                "cloudflared has ended, and its address with it. Restart to share again."
            )
