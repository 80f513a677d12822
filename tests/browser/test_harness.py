"""The browser fixtures notice what the other tests rely on them to notice."""

import pytest
from playwright.sync_api import expect

from tests.support.waiting import wait_until


def open_html(page, html, **headers):
    page.route(
        "**/sample",
        lambda route: route.fulfill(body=html, content_type="text/html", headers=headers),
    )
    page.goto("/sample")


def test_a_phone_has_an_insecure_origin_unless_it_asks_for_a_secure_one(phone):
    plain, secure = phone(), phone(secure=True)
    for page in (plain, secure):
        page.goto("/static/robots.txt")
    assert not plain.evaluate("isSecureContext")
    assert secure.evaluate("isSecureContext")


@pytest.mark.parametrize(
    ("policy", "fault"), [("script-src 'none'", "CSP violation"), ("img-src *", "undefinedName")]
)
def test_a_blocked_or_failing_script_is_noticed(phone, page_faults, policy, fault):
    page = phone()
    open_html(page, "<script>undefinedName()</script>", **{"Content-Security-Policy": policy})
    wait_until(lambda: page.evaluate("true") and page_faults)
    assert fault in page_faults.pop()


def test_axe_objects_to_a_button_with_no_name(phone, check_access):
    page = phone()
    open_html(page, "<button></button>", **{"Content-Security-Policy": "default-src 'self'"})
    with pytest.raises(AssertionError, match="button-name"):
        check_access(page)


def test_no_key_is_seen_before_the_styles_that_hide_some(phone, server):
    page = phone()
    page.route("**/*.css*", lambda _route: None)
    page.goto(f"/t/{server.api.create()['key']}#host", wait_until="commit")
    expect(page.locator("#set-up")).to_be_attached()
    assert page.get_by_role("button").count() == 0
    page.unroute_all()
    expect(page.get_by_role("button", name="Deal")).to_be_visible()
