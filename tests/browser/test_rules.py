import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from companion.reference.likeness import Index
from companion.web.log.views import LINES_PER_PAGE
from tests.reference.scripts import QUESTIONS, TYPED


def ask(page, question):
    page.get_by_role("searchbox").fill(question)
    page.get_by_role("button", name="Ask").click()


def check(page, card, on):
    page.locator(f'#cards [data-card="{on}"]').click()
    page.locator(f'[data-mine="{card}"]').click()
    return page.locator("#checked")


def test_typing_suggests_sentences_and_clearing_brings_the_rules_back(phone):
    page = phone()
    page.goto("/rules")
    expect(page.get_by_text("being the last player still in").first).to_be_in_viewport()
    for typed, shown in [
        ("FROZEN twi", r"Freeze'em\s+Our ruling\s+Freezes add up"),
        ("lifesaver", "Life Saver"),
        ("eliminated", "Knock-outs"),
    ]:
        page.get_by_role("searchbox").fill(typed)
        expect(page.locator("#suggested")).to_contain_text(re.compile(shown))
    page.get_by_role("searchbox").fill("zzz")
    expect(page.get_by_text("No rule has those words")).to_be_visible()
    page.get_by_role("searchbox").fill("")
    expect(page.get_by_role("heading", name="Set-up")).to_be_visible()


def test_the_phone_finds_likeness_as_the_server_does(phone):
    source = (Path(__file__).parents[2] / "frontend/rules/likeness.js").read_text("utf-8")
    texts = list(zip(QUESTIONS, reversed(QUESTIONS), strict=True))
    typed = [f"{text} " for text, _place in TYPED]
    script = source.replace("export ", "") + "return typed.map(indexOf(texts));"
    scores = phone().evaluate(
        f"([texts, typed]) => {{ {script} }}", [list(map(list, texts)), typed]
    )
    assert scores == [pytest.approx(Index(texts).scores(text)) for text in typed]


def test_a_siku_table_opens_on_siku_and_a_link_leads_to_the_other_game(server, phone):
    page = phone()
    page.goto(f"/rules?table={server.api.deal('Ana', 'Ben', 'Cy', 'Di', game='siku')['key']}")
    expect(page.get_by_role("heading", name="Siku in a minute")).to_be_in_viewport()
    expect(page.locator("#cards")).to_be_hidden()
    page.evaluate("location.hash = 'siko-stacking'")
    expect(page.get_by_role("heading", name="Stacking")).to_be_in_viewport()


def test_ask_answers_and_its_link_shows_the_rule_without_adding_to_history(phone):
    page = phone()
    page.goto("/rules")
    steps = page.evaluate("history.length")
    ask(page, "rev 4 on a d2 ok?")
    expect(page.locator("#decided")).to_contain_text("Reverse +4 against +2 Yes.")
    page.locator("#reply").get_by_role("link", name="Stacking").first.click()
    expect(page.get_by_text("Stacking is optional")).to_be_in_viewport()
    assert page.evaluate("history.length") == steps


def test_a_card_leads_to_its_rules_its_answers_and_its_questions_at_this_table(
    server, phone, check_access
):
    page = phone()
    page.goto(f"/rules?table={server.api.create(siko_mode='extreme')['key']}")
    expect(check(page, "ghosted", "siko")).to_contain_text("Ghosted against Siko Yes.")
    sheet = page.get_by_role("dialog")
    expect(sheet).to_contain_text("Declare an action and a target.")
    expect(sheet).not_to_contain_text("What answers a Standard Siko?")
    sheet.get_by_text("What answers an Extreme Siko?").click()
    expect(sheet.get_by_text("This table plays Extreme")).to_be_visible()
    check_access(page)
    sheet.get_by_role("button", name="Close").click()
    expect(check(page, "draw_2", "draw_4")).to_contain_text("No. +2 can't answer +4")


def test_only_a_question_that_is_read_whole_gets_a_yes_or_a_no(phone):
    page = phone()
    page.goto("/rules")
    ask(page, "is it illegal to put a +4 on a +2")
    expect(page.locator("#reply .match").first).to_be_visible()
    expect(page.locator("#pairs .ruled")).to_have_count(2)
    assert not re.search(r"\b(Yes|No)\.", page.locator("main").inner_text())


def test_a_written_rule_on_a_card_stops_its_verdict_and_a_question_outlasts_new_rules(
    server, phone
):
    key = server.api.deal("Ana", "Ben")["key"]
    page = phone()
    page.goto(f"/rules?table={key}")
    page.get_by_role("searchbox").fill("can i put a +2 on a +4")
    expect(page.locator("#decided")).to_contain_text("No.")
    server.api.act(key, "set_options", options={"notes": "A +2 can go on a +4 here."})
    expect(page.locator("#decided")).to_contain_text("by the usual rules")
    expect(page.locator("#decided")).not_to_contain_text("No.")
    expect(page.locator("#reply .match").first).to_contain_text("A +2 can go on a +4 here.")


def test_once_installed_the_rules_serve_a_table_with_no_connection(server, start_proxy, phone):
    key = server.api.create(siko_mode="extreme", multi_card=False)["key"]
    proxy = start_proxy(server)
    page = phone(via=proxy, secure=True)
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    page.goto(f"/rules?table={key}")
    expect(check(page, "ghosted", "siko")).to_contain_text("Yes.")
    proxy.go_down()
    page.goto(f"/rules?table={key}&again")

    expect(page.get_by_text("can't be reached just now")).to_be_visible()
    expect(page.get_by_role("link", name="Table")).to_have_attribute("href", f"/t/{key}")
    expect(page.locator("#siko-several")).to_contain_text("one card a turn")
    expect(page.locator("[data-key=several-effects]")).to_have_attribute("hidden", "")
    ask(page, "can i ghost a siko")
    expect(page.locator("#decided")).to_contain_text("Yes.")
    ask(page, "several cards at once")
    expect(page.locator("#suggested")).to_contain_text("This table plays one card a turn")
    expect(page.locator("#suggested")).not_to_contain_text("laid together")


@pytest.mark.parametrize("language", ["en", "de", "fr", "km"])
def test_it_prints_one_page_with_a_title_however_long_the_house_rules(server, phone, language):
    notes = ("Whoever loses\nmakes the tea. " * 40)[:1000]
    rules = {"victim_keeps_turn": True, "jump_in": True, "draw_until_playable": True, "out_at": 30}
    page = phone(locale=language)
    page.goto(f"/rules?table={server.api.create(notes=notes, **rules)['key']}")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
    page.emulate_media(media="print")
    expect(page.locator(".crib-title:visible")).to_contain_text("Siko ·")
    expect(page.locator("#siku-minute")).to_be_hidden()


def test_the_log_pages_back_to_the_deal(server, phone):
    key = server.api.deal("Ana", "Ben")["key"]
    for turn in range(LINES_PER_PAGE):
        server.api.act(key, "set_count", player=1, cards=2 + turn % 2)
    page = phone()
    page.goto(f"/t/{key}/log")
    page.get_by_role("link", name="Earlier").click()
    expect(page.locator(".log > li:visible")).to_have_count(LINES_PER_PAGE + 1)
    page.get_by_text("Game 1: Siko.").click()
    page.get_by_role("link", name="The rule: Set-up").click()
    expect(page.get_by_role("heading", name="Set-up")).to_be_in_viewport()


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_the_rules_and_the_log_are_accessible_and_fit_a_small_phone(
    server, phone, check_access, theme
):
    key = server.api.deal("Ana", "Ben", "Cy", multi_card=False)["key"]
    server.api.act(key, "play", card="draw_4")
    page = phone(color_scheme=theme, viewport={"width": 320, "height": 568})
    page.goto(f"/rules?table={key}&q=d2+on+d4")
    check_access(page)
    page.get_by_role("searchbox").fill("")
    page.get_by_text("What just happened?").click()
    check_access(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.goto(f"/t/{key}/log")
    check_access(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 320


def test_what_waits_follows_the_table_and_stays_on_screen_while_typing(server, start_proxy, phone):
    key = server.api.deal("Ana", "Ben", "Cy")["key"]
    proxy = start_proxy(server)
    page = phone(via=proxy)
    page.goto(f"/rules?table={key}")
    server.api.act(key, "play", card="draw_6")
    ask(page, "can i play a +6")
    expect(page.locator("#decided")).to_contain_text("+6 against +6 Yes.")
    expect(page.get_by_role("heading", name="Ben faces +6.")).to_be_in_viewport()
    server.api.act(key, "play", card="draw_10")
    expect(page.locator("#decided")).to_contain_text("+6 against +10 No.")

    proxy.go_down()
    expect(page.get_by_text("can't be reached just now")).to_be_visible()
    expect(page.locator(".what-waits, #decided *")).to_have_count(0)
    proxy.heal()
    expect(page.get_by_role("heading", name="Cy faces +16.")).to_be_visible()
    server.api.act(key, "take")
    expect(page.locator(".what-waits, #decided *")).to_have_count(0)
