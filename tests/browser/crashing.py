"""A phone whose browser is killed, with no chance to write anything down."""

import os
import signal
from contextlib import suppress

import pytest

from tests.browser.conftest import PATIENCE_MS
from tests.support.chromium import PHONE, PLAIN_HOST, launch_with_profile


@pytest.fixture
def mortal(browser, tmp_path):
    """`mortal(via)`: a page in a browser of its own. It has the storage that the last left."""
    contexts = []

    def launch(via):
        address = f"http://{PLAIN_HOST}:{via.port}"
        context = launch_with_profile(
            browser.browser_type, tmp_path, base_url=address, reduced_motion="reduce", **PHONE
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        return context.pages[0]

    yield launch
    for context in contexts:
        context.close()


def kill(page):
    """SIGKILL for every process of this page's browser, the main one first."""
    session = page.context.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    with page.context.expect_event("close"):
        for process in sorted(processes, key=lambda each: each["type"] != "browser"):
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
