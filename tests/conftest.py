"""What every test may use."""

import pytest
from django.utils import translation
from hypothesis import settings

from companion.games import sentences
from companion.web import workers
from tests.tables.playing import StoppedClock

pytest_plugins = ["tests.support.fixtures"]

# The same examples on every run, and no failure for being slow on a busy machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


_STARTING_PROCESSES = {"make_server", "postgres", "redis"}


def pytest_itemcollected(item):
    """A test is slow if any of its fixtures starts a server. Others are marked where they stand."""
    if _STARTING_PROCESSES.intersection(item.fixturenames):
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _english_again():
    """A request leaves its language active."""
    yield
    translation.deactivate()


@pytest.fixture
def time(monkeypatch):
    """The server's clock, which moves only when the test tells it to."""
    return StoppedClock(monkeypatch)


@pytest.fixture
def translate_with():
    """`translate_with(singular, plural)`: the games word their sentences so, for this test."""
    yield sentences.translate_with
    sentences.translate_with(translation.gettext, translation.ngettext)


@pytest.fixture
def committed_db(transactional_db):
    """The database for a test that goes through a view, a socket or `workers`.

    Those work on threads of their own, which cannot see into the transaction that `db` opens.
    """


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup):
    """The test database, which cannot be dropped while the database threads hold it open."""
    yield
    workers.close()
