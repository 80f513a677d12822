"""The manual's nginx recipe, run as it ships but for its ports and certificate."""

import re
import signal
from contextlib import ExitStack, closing

import pytest

from tests.support.api import Api, table_at
from tests.support.certificates import issue
from tests.support.commands import ROOT
from tests.support.needs import need
from tests.support.ports import LOOPBACK, free_port
from tests.support.services import Redis, Service, find_program, new_database

BUFFERS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Service):
    ready = "start worker process"

    def __init__(self, certificate):
        super().__init__()
        self.crash_signal = signal.SIGTERM  # SIGKILL would leave its worker running.
        self.url = f"https://{LOOPBACK}:{self.port}"
        self.certificate = certificate
        self.upstreams = []

    def command(self):
        recipe = (ROOT / "deploy/nginx.conf").read_text()
        for pattern, ours in {
            r":8001;": f":{self.upstreams[0].port};",
            r":8002;": f":{self.upstreams[1].port};",
            r"listen 443 ": f"listen {LOOPBACK}:{self.port} ",
            r"listen 80;": f"listen {LOOPBACK}:{free_port()};",
            r"\S+/fullchain.pem": f'"{self.certificate.chain}"',
            r"\S+/privkey.pem": f'"{self.certificate.key}"',
        }.items():
            recipe, count = re.subn(pattern, ours, recipe)
            assert count == 1, pattern
        folders = "".join(f"{name}_temp_path {name};" for name in BUFFERS)
        main = "daemon off; pid pid; error_log stderr notice; events {}"
        (self.folder / "nginx.conf").write_text(f"{main} http {{ {folders}\n{recipe} }}")
        return [find_program("nginx"), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]


@pytest.fixture(scope="module")
def shared_nginx(make_server, postgres, tmp_path_factory):
    need(find_program("nginx"), "nginx")
    need(find_program("redis-server"), "Redis")
    service = Nginx(issue(tmp_path_factory.mktemp("certificate")))
    with ExitStack() as stack:
        settings = {
            "DATABASE_URL": new_database(postgres.url),
            "REDIS_URL": stack.enter_context(Redis()).url,
            "COMPANION_PUBLIC_URL": service.url,
            "COMPANION_PROXY_HOPS": 1,
        }
        launched = [make_server(stack, **settings).launch() for _ in range(2)]
        service.upstreams = [server.wait_until_ready() for server in launched]
        yield stack.enter_context(service)


@pytest.fixture
def nginx(shared_nginx):
    """In front of two servers, of which a test may have killed the first."""
    yield shared_nginx
    for server in shared_nginx.upstreams:
        server.check_log()


@pytest.fixture
def api(nginx):
    with closing(Api(nginx.url, tls=nginx.certificate.client)) as client:
        yield client


def test_a_game_goes_on_through_nginx_when_either_process_dies(nginx, api):
    key = api.deal("Ana", "Ben")["key"]
    with api.socket(key, origin=nginx.url) as one, api.socket(key, origin=nginx.url) as other:
        api.act(key, "draw")
        assert table_at(one, 2)["version"] == table_at(other, 2)["version"] == 2
    nginx.upstreams[0].kill()
    with api.socket(key, origin=nginx.url) as socket:
        for version in (3, 4):
            assert (
                api.act(key, "draw")["version"] == table_at(socket, version)["version"] == version
            )
    assert key not in (nginx.folder / "log").read_text()


def test_pages_are_secure_through_it_and_redirect_around_it(nginx, api):
    page = api.http.get("/")
    assert page.status_code == 200
    assert "max-age" in page.headers["Strict-Transport-Security"]
    assert all(cookie.secure for cookie in page.cookies.jar)
    direct = nginx.upstreams[1].api.http
    assert direct.get("/rules").headers["Location"] == f"{nginx.url}/rules"
    assert direct.get("/healthz").status_code == 200
