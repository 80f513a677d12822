"""Finding and starting Chromium. `python -m tests.support.chromium` fails if there is none."""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# 127.0.0.1 counts as a secure origin. This name does not, just like a laptop on home Wi-Fi.
PLAIN_HOST = "table.test"
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_ARGS = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, "
    "EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--no-proxy-server",
]


def find_chromium(playwright):
    """The one named in `CHROMIUM`, else the system's, else Playwright's; or None."""
    return _installed(playwright.chromium)


def _installed(chromium):
    candidates = [os.environ.get("CHROMIUM"), *map(shutil.which, _NAMES)]
    candidates.append(chromium.executable_path)
    return next((path for path in candidates if path and Path(path).is_file()), None)


def launch_chromium(playwright):
    """A headless browser that can reach only this computer."""
    return playwright.chromium.launch(executable_path=find_chromium(playwright), args=_ARGS)


def launch_with_profile(chromium, folder, **options):
    """The same as a browser context, which keeps its storage in `folder` as a phone's does."""
    return chromium.launch_persistent_context(
        folder, executable_path=_installed(chromium), args=_ARGS, **options
    )


if __name__ == "__main__":
    with sync_playwright() as started:
        found = find_chromium(started)
    sys.exit(0 if found else 1)
