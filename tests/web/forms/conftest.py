import pytest

from tests.tables.playing import StoredTable
from tests.web.forms.phone import Phone


@pytest.fixture
def table():
    return StoredTable(3)


@pytest.fixture
def phone(table):
    return Phone(table)
