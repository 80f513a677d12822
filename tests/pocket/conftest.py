import pytest

from tests.pocket.books import Book


@pytest.fixture
def add(client, committed_db, time):
    """Sends a book or a file to a table, once the server's clock has caught up with the book's."""

    def post(table, sent, query=""):
        if isinstance(sent, Book):
            time.now, sent = max(time.now, sent.evening.now), sent.file
        path = f"/api/tables/{getattr(table, 'key', table)}/pocket{query}"
        return client.post(path, sent, content_type="application/json")

    return post
