import json
from html import unescape
from uuid import uuid4

from django.test import Client


class Phone:
    """Posts a table's forms as htmx would."""

    def __init__(self, table):
        self.table, self.client = table, Client(headers={"HX-Request": "true"})

    def post(self, form, key=None, **fields):
        address = f"/t/{key or self.table.key}/forms/{form}"
        return self.client.post(address, {"id": uuid4().hex, "device": "phone", **fields})

    def records(self, form, **fields):
        """The table's JSON after this form, having checked that the page is told of it."""
        response = self.post(form, **fields)
        assert response.status_code == 204, response.text
        told = json.loads(response["HX-Trigger"])["recorded"]
        assert told["version"] == self.table.json["version"]
        return self.table.json

    def error(self, form, **fields):
        """What is shown in the form, having checked that nothing changed."""
        before = self.table.snapshot
        response = self.post(form, **fields)
        assert response.status_code == 200
        assert "recorded" not in response.get("HX-Trigger", "")
        assert {name for name in response.headers if name.startswith("HX-")} <= {"HX-Trigger"}
        assert self.table.snapshot == before
        return unescape(response.text.strip())
