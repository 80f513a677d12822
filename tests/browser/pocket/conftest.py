import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.browser.pocket.phone import InPocket
from tests.browser.sync.fixtures import join
from tests.support.commands import output_of
from tests.support.ports import LOOPBACK

__all__ = ["join"]

TAUGHT = """try { localStorage.hints ??= '["counts", "stacks", "unsure"]' } catch {}"""


@pytest.fixture
def pocket(phone):
    """`pocket(path, script=, at=)`: Pocket, open on a phone whose clock the test holds."""

    def opened(path="/pocket", *, script="", at=None, **options):
        page = phone(reduced_motion="reduce", **options)
        page.context.add_init_script(TAUGHT + script)
        held = InPocket(page, held=True)
        return (held.at_time(at) if at else held).visit(path).sees("#table.ready")

    return opened


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_said):
        pass


@pytest.fixture(scope="session")
def written(shared_server, tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    output_of(shared_server.run("pocket", root / "games" / "siko"))
    return root


@pytest.fixture
def static_host(written):
    with ThreadingHTTPServer((LOOPBACK, 0), partial(Quiet, directory=written)) as host:
        threading.Thread(target=host.serve_forever, args=[0.05], daemon=True).start()
        host.port = host.server_address[1]
        yield host
        host.shutdown()
