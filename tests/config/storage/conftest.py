import pytest

from companion.config.caretaker import Caretaker
from companion.web import workers


@pytest.fixture
def folder(committed_db, settings, tmp_path):
    """An empty place for the backups of the test database."""
    settings.DATA_DIR = tmp_path / "data"
    settings.DATA_DIR.mkdir()
    yield settings.DATA_DIR
    workers.close()


@pytest.fixture
def after(folder, time):
    """`after(seconds)`: the clock moves on, and a running server does what is then due."""
    caretaker = Caretaker()

    def wait(seconds):
        time.wait(seconds)
        caretaker.do_what_is_due()

    return wait
