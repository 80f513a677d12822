from contextlib import ExitStack

import pytest
from django.core.management import call_command

from tests.support.commands import NEXT_RELEASE, complaint_of, output_of


@pytest.fixture
def idle_server(make_server):
    """A data folder to run commands on, with nothing serving it."""
    with ExitStack() as stack:
        yield make_server(stack)


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", "tables", check=True, dry_run=True)


def test_an_upgrade_leaves_a_copy_that_the_earlier_release_can_go_back_to(start_server):
    earlier = start_server(DATABASE_URL="")
    key = earlier.api.deal("Ana", "Ben")["key"]
    earlier.kill()

    later = start_server(data_dir=earlier.data_dir, DATABASE_URL="", **NEXT_RELEASE)
    (copy,) = (later.data_dir / "backups").iterdir()
    assert str(copy) in later.output
    assert later.api.act(key, "pause")["version"] == 2
    later.kill()

    output_of(earlier.run("restore", copy))
    assert earlier.start().api.get(key)["version"] == 1
    # That start had nothing to migrate, so it made no copy.
    assert list(copy.parent.glob("*before-migration*")) == [copy]


def test_data_from_a_newer_release_is_refused_by_every_command_that_writes(idle_server):
    server = idle_server
    output_of(server.run("migrate", **NEXT_RELEASE))
    serve = ["serve", "--host=127.0.0.1", f"--port={server.port}"]
    for command in (serve, ["migrate"], ["prune", "--days=1"]):
        assert "newer release" in complaint_of(server.run(*command))


def test_two_processes_starting_at_once_take_turns(start_server, tmp_path):
    first = start_server(data_dir=tmp_path, wait=False)
    same_data = {"data_dir": tmp_path, "DATABASE_URL": first.settings.get("DATABASE_URL", "")}
    second = start_server(wait=False, **same_data)
    key = first.wait_until_ready().api.create("Ana")["key"]
    second.wait_until_ready()
    upgraded = [start_server(wait=False, **same_data, **NEXT_RELEASE) for _ in range(2)]
    for other in (second, *upgraded):
        assert other.wait_until_ready().api.get(key)["version"] == 0
        assert other.api.http.get("/static/robots.txt").status_code == 200
