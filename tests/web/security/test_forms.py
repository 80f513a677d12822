"""Forms need their token, and no form or page address can cause a 500."""

from contextlib import closing
from urllib.parse import quote

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.api import Api

fuzz = settings(max_examples=120, suppress_health_check=list(HealthCheck))
FORM = "application/x-www-form-urlencoded"
odd = (
    st.sampled_from(
        [b"\0", b"\xed\xa0\x80", b"9" * 30, b"9" * 5000, b"NaN", b"siku", b"7", b"a\r\nb"]
    )
    | st.binary(min_size=1, max_size=6)
    | st.text(min_size=1, max_size=6).map(str.encode)
).map(lambda raw: quote(raw, safe="").replace(".", "%2E"))
media_types = st.sampled_from(
    [
        FORM,
        f"{FORM}; charset=utf-16",
        f"{FORM}; charset=rot13",
        f"{FORM}; a*=nonsense''%ff",
        "multipart/form-data",
        "multipart/form-data; boundary=x",
        "multipart/form-data; boundary=x; charset=hex",
    ]
)


@pytest.fixture
def browser(server):
    """A client with the home page's cookie, and the token that goes with it."""
    with closing(Api(server.url)) as api:
        yield api.http, api.http.get("/").cookies["csrftoken"]


def test_a_form_needs_its_token_and_our_own_origin(server, browser):
    http, token = browser
    signed = {"csrfmiddlewaretoken": token}
    assert http.post("/", data={"game": "siko"}).status_code == 403
    assert http.post("/", data=signed, headers={"Origin": "http://other.test"}).status_code == 403
    assert http.post("/", data=signed, headers={"Origin": server.url}).is_redirect


@fuzz
@given(
    fields=st.dictionaries(st.just("game") | odd, odd, max_size=3),
    media_type=st.just(FORM) | media_types,
)
def test_any_form_starts_a_game_or_is_refused(browser, fields, media_type):
    http, token = browser
    body = "&".join(f"{name}={value}" for name, value in fields.items())
    headers = {"Content-Type": media_type, "X-CSRFToken": token}
    assert http.post("/", content=body, headers=headers).status_code < 500


@fuzz
@given(
    route=st.sampled_from(
        [
            "/{odd}",
            "/j/{odd}",
            "/j/?code={odd}",
            "/static/{odd}",
            "/t/{odd}",
            "/t/{key}/sheets/{odd}",
            "/t/{key}/scores/{odd}",
            "/t/{key}/scores/before/{odd}",
            "/t/{key}/log?before={odd}",
            "/rules?table={odd}&q={odd}",
        ]
    ),
    text=odd,
    headers=st.just({}) | st.fixed_dictionaries({"Content-Type": media_types}),
)
def test_any_page_address_gets_a_calm_answer(server, route, text, headers):
    url = route.format(key=server.api.create()["key"], odd=text)
    assert server.api.http.get(url, headers=headers).status_code < 500
