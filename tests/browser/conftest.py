"""Phones in a real Chromium, on a real server and a plain-HTTP origin."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import PHONE, PLAIN_HOST, find_chromium, launch_chromium
from tests.support.needs import need

# Only a failing test waits this long, and a busy machine may need most of it.
PATIENCE_MS = 45_000
REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) => console.error(
  `CSP violation: ${event.violatedDirective} ${event.blockedURI} ${event.sourceFile}`
));
"""
# A browser paints nothing until a page's styles have come, but Playwright would look at it, and
# find keys that they hide. They set --bg, and a colour is no visibility, so this then lapses.
UNSEEN_UNTIL_STYLED = "html:has(link[rel=stylesheet]) { visibility: var(--bg, hidden) }"
# A moment covers the keys for three seconds, which most tests have no reason to wait out.
SKIP_MOMENTS = "#moment { display: none }"

expect.set_options(timeout=PATIENCE_MS)


def add_style(context, css):
    context.add_init_script(
        f"""{{
          const sheet = new CSSStyleSheet();
          sheet.replaceSync("{css}");
          document.adoptedStyleSheets.push(sheet);
        }}"""
    )


@pytest.fixture(scope="package")
def browser():
    """The one Chromium of the browser tests.

    It must end with them: while Playwright runs, neither pytest-asyncio nor Django's ORM will work
    on this thread.
    """
    with sync_playwright() as playwright:
        need(find_chromium(playwright), "Chromium")
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def page_faults():
    """Uncaught errors and CSP violations on any phone. A test that causes one clears the list."""
    faults = []
    yield faults
    assert not faults, "\n".join(faults)


@pytest.fixture
def phone(request, browser, page_faults):
    """`phone(**context_options)`: a touch page with storage of its own and no URL open yet.

    Relative URLs lead to the shared `server`, or to `via`, which is another server or a proxy.
    With `secure=True` the origin is 127.0.0.1, where service workers and wake locks exist.
    Only with `moments=True` does a knock-out, a comeback or a win fill the screen.
    """
    contexts = []

    def note_violation(message):
        if message.text.startswith("CSP violation"):
            page_faults.append(message.text)

    def open_phone(*, via=None, secure=False, moments=False, **options):
        port = (via or request.getfixturevalue("server")).port
        host = "127.0.0.1" if secure else PLAIN_HOST
        context = browser.new_context(**{"base_url": f"http://{host}:{port}", **PHONE, **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        add_style(context, UNSEEN_UNTIL_STYLED)
        if not moments:
            add_style(context, SKIP_MOMENTS)
        context.on("console", note_violation)
        context.on(
            "weberror", lambda fault: page_faults.append(fault.error.stack or str(fault.error))
        )
        return context.new_page()

    yield open_phone
    for context in contexts:
        context.close()


@pytest.fixture(scope="session")
def check_access():
    """`check_access(page)`: fail on any violation that axe-core finds."""

    def check(page):
        results = Axe().run(page)
        assert not results.violations_count, results.generate_report()

    return check
