"""Saving a file from an app on an iPhone's home screen, where a download has no way back."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.pocket.phone import InPocket
from tests.browser.table import ANA

INSTALLED = "navigator.standalone = true;"
# The first try comes too long after its tap.
SHARING = """
window.tries = [];
navigator.share = async ({ files: [file] }) => {
  if (tries.push(await file.text()) === 1) throw new DOMException("", "NotAllowedError");
};"""


@pytest.fixture
def installed(phone):
    def opened(path, script=""):
        page = phone(reduced_motion="reduce")
        page.add_init_script(INSTALLED + script)
        page.on("download", lambda _download: pytest.fail("It began a download"))
        page.goto(path)
        return page

    return opened


def test_an_export_that_fails_says_so_and_a_slow_one_is_shared_by_the_next_tap(key, installed):
    page = installed(f"/t/{key}/scores", SHARING)
    link, status = page.get_by_role("link", name="Whole table"), page.locator("#saving")
    page.route("**/*.json", lambda route: route.fulfill(status=503), times=1)
    link.tap()
    expect(status).to_contain_text("did not arrive")
    link.tap()
    expect(status).to_contain_text("Tap again")
    page.context.set_offline(True)
    link.tap()
    expect(status).to_be_hidden()
    late, shared = page.evaluate("tries")
    assert shared == late
    assert "Ana" in shared


def test_with_no_sharing_an_export_gives_its_link(key, installed):
    page = installed(f"/t/{key}/scores")
    link = page.get_by_role("link", name="Spreadsheet")
    link.tap()
    expect(page.get_by_label("Open this link in Safari")).to_have_value(
        link.evaluate("link => link.href")
    )


def test_with_no_sharing_pocket_gives_its_files_text(installed):
    phone = InPocket(installed("/pocket"), held=True).begin("Ana, Ben").won_by(ANA)
    phone.menu("Add to a table").tap("Save as a file").sees("#saving", "Copy its text")
    assert json.loads(phone.page.locator("#saving textarea").input_value())["kind"] == "siko-pocket"
