"""Tables to test at."""

import pytest

from tests.tables.marking import marking  # noqa: F401 - a fixture
from tests.tables.playing import StoredTable


@pytest.fixture
def table(db, time):
    """Ana, Ben, Cy and Dee, before any deal."""
    return StoredTable()


@pytest.fixture
def dealt(table):
    """The same four at version 1, with Siko dealt and Ana on turn."""
    table.do("deal")
    return table
