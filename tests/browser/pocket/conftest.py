import pytest

from tests.browser.pocket.phone import InPocket
from tests.browser.sync.fixtures import join

__all__ = ["join"]

TAUGHT = """try { localStorage.hints ??= '["counts", "stacks", "unsure"]' } catch {}"""


@pytest.fixture
def pocket(phone):
    """`pocket(path, script=...)`: Pocket, open on a phone whose clock the test holds."""

    def opened(path="/pocket", *, script="", **options):
        page = phone(reduced_motion="reduce", **options)
        page.context.add_init_script(TAUGHT + script)
        return InPocket(page, held=True).visit(path).sees("#table.ready")

    return opened
