"""Two phones at one table, each in its own language, whichever of them tapped."""

import re

import pytest

from tests.browser.table import ANA, BEN, CY, DEE, AtTable
from tests.support.pseudo import CODE, pseudo, untranslated

NAMES = ["Аня", "Борис", "小明", "សុភា"]
SHEETS = ["invite", "players", "options", "deal", "timer", "phone", "access", "claim", "seating"]
# Hidden parts are read too, since another state of the game shows them.
WORDS = """() => {
  const page = document.body.cloneNode(true);
  for (const part of page.querySelectorAll("script, [translate=no]")) part.remove();
  const texts = new Map([[document.title, "title"]]);
  const note = (text, part) => texts.set(text.trim(), part.cloneNode().outerHTML);
  const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) note(walker.currentNode.data, walker.currentNode.parentNode);
  for (const name of ["aria-label", "placeholder", "alt", "title"]) {
    for (const part of page.querySelectorAll(`[${name}]`)) note(part.getAttribute(name), part);
  }
  return Object.fromEntries(texts);
}"""
ARABIC = re.compile("[\u0620-\u064a]")


class Pair:
    """An English phone, one in the pseudo-locale, and what either shows in the wrong language."""

    def __init__(self, server, phone):
        self.api = server.api
        table = self.api.create(*NAMES)
        self.key, code = table["key"], table["code"]
        self.english, self.other = (
            AtTable.open(phone(locale=locale, reduced_motion="reduce"), self.key, me=me, held=True)
            for locale, me in (("en", ANA), (CODE, BEN))
        )
        # The names of the app and of its two games are the same in every language.
        self._not_words = re.compile(rf"Siko Companion|Sik[ou]\b|{code[:3]} ?{code[3:]}|http://\S+")
        self.wrong = {}

    def do(self, kind, **fields):
        self.api.act(self.key, kind, **fields)
        return self.check()

    def check(self):
        """Read both phones, once they show the table as it is."""
        for at in (self.english, self.other):
            at.has_sent_all()
        version = self.api.get(self.key)["version"]
        texts = self.english.reaches(version).page.evaluate(WORDS)
        self.wrong |= {text: part for text, part in texts.items() if ARABIC.search(text)}
        self.read(self.other.reaches(version))
        return self

    def read(self, at):
        texts = at.page.evaluate(WORDS)
        assert any(map(ARABIC.search, texts))
        for text, part in texts.items():
            if untranslated(self._not_words.sub("", text)):
                self.wrong[text] = part
        return at


@pytest.fixture
def pair(server, phone):
    return Pair(server, phone)


def test_an_evening_of_siko_and_siku_has_no_word_in_the_wrong_language(pair):
    english, other = pair.english, pair.other
    assert other.page.locator("html").get_attribute("dir") == "rtl"
    pair.check()
    other.deal(pseudo("Every card")).sees("#middle")
    pair.check()
    english.seat(ANA).card("draw_6").says("Аня played +6")
    pair.check()
    pair.read(other.card("skip").sees("#prompt a")).card("draw_10")
    english.says("Борис played +10").card("number")
    pair.check()
    pair.read(other.card("siko").sees("#prompt")).card("spy")
    pair.read(other).seat(DEE)
    pair.check()
    pair.read(other.card("pick_up").sees("#picker")).number(3, "#picker")
    pair.check()
    english.undo()
    pair.check()
    pair.read(other.undo().sees("#repeat"))
    other.rule_on_repeat(pseudo("Same one"))

    pair.do("set_options", options={"tracking": "counts"})
    other.card("stack_draw_10")
    pair.check().read(other.card("stack_draw_2").stack_is(2))
    pair.do("join_stacks").do("set_count", player=CY, cards=20)
    english.step(CY, "take").sees("#counting", "20 + 12 is 32")
    pair.check().do("set_count", player=CY, cards=9).do("count_check").do("count_check", stop=True)
    pair.do("set_options", options={"tracking": "stacks"}).do("stack", add=4)
    pair.read(other.card("stack_draw_4").sees("#repeat")).rule_on_repeat(pseudo("Same one"))
    pair.do("set_options", options={"tracking": "counts"}).do("count_check", stop=True)
    pair.do("set_count", player=BEN, cards=25).do("start_timer", seconds=60).do("pause").do(
        "resume"
    )
    for name in SHEETS:
        pair.read(other.open_sheet(name, pseudo))
    other.page.keyboard.press("Escape")
    other.key("stack_draw_2").click(button="right")
    pair.read(other.sees("#sheet", pseudo("Fine points")))
    other.page.keyboard.press("Escape")

    english.seat(ANA).tap("Siko Out!").sees("#recap", "Chart")
    other.sees("#recap", pseudo("Chart"))
    pair.check()
    for path in ("/log", "/scores", "/scores/1"):
        pair.read(other.visit(f"/t/{pair.key}{path}"))
    for path in ("/j/0", "/t/0"):
        pair.read(other.visit(path))

    pair.api.act(pair.key, "deal", game="siku")
    other.visit(f"/t/{pair.key}").online()
    english.sees('#pad [data-key="lead"]').online().seat(CY)
    pair.check()
    pair.read(other.seat(BEN).sees("#picker")).number(1, "#picker").card("lead")
    pair.check().do("match", player=ANA).do("flip").do("set_count", player=DEE, cards=0)
    pair.read(other.sees("#recap", pseudo("Chart")).open_sheet("options", pseudo))
    pair.read(other.visit(f"/t/{pair.key}/log"))
    assert not pair.wrong, "\n".join(f"{text} in {part}" for text, part in pair.wrong.items())
