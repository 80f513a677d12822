"""Pocket's two pages, in the active language. They hold nothing of any table or phone."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.utils.safestring import mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from companion.games.siko.rules import Siko
from companion.pocket import given
from companion.pocket.parts import parts
from companion.pocket.words import words
from companion.reference.catalogue import GUIDES
from companion.reference.guide import Part
from companion.reference.siko.checker import blank_stacks
from companion.web.boards import data
from companion.web.boards.controls import controls
from companion.web.boards.siko import SikoScreen
from companion.web.boards.siko.carried import WAYS
from companion.web.pages.phrases import phrases
from companion.web.pages.table import USUAL_SIZE
from companion.web.rules.views import plain_page

_INDENTATION = re.compile(r"\n\s*")
_ICON = re.compile(r'href="[^"]*/sprite[^"]*#([\w-]+)"')
_MANIFEST = re.compile(r'<link rel="manifest"[^>]*>')
_SCRIPT = re.compile(r'<script type="module"[^>]*></script>')


def file_names(language: str) -> dict[str, str]:
    """What one language's pages are called as plain files."""
    return {
        "page": f"{language}.html",
        "rules": f"rules-{language}.html",
        "manifest": f"manifest-{language}.json",
        "worker": f"worker-{language}.js",
    }


def pocket_page(*, served: bool = True) -> str:
    """`served` by this server, or else as a plain file."""
    language, screen = get_language() or settings.LANGUAGE_CODE, SikoScreen()
    files = None if served else file_names(language)
    ways = [way for way in screen.ways_to_deal() if way.options["tracking"] in WAYS]
    # The table's own line on Counts speaks of several phones.
    ways[0] = replace(ways[0], note=_("Tap −1 or +1 for each card."))
    page: data.Page = {
        "key": "pocket",
        "code": "",
        "watching": False,
        "language": language,
        "phrases": phrases(),
        "controls": controls(screen, Siko()),
    }
    own = {
        "numbers": given.numbers(),
        "words": words(),
        "rules_page": files["rules"] if files else "/pocket/rules",
    }
    blank: data.Board = {"version": 0, "now": 0, "game": 0, "seats": [], "timers": {}}
    context: dict[str, Any] = {
        **screen.page(),
        "files": files,
        "alone": True,
        "rules": Siko,
        "parts": {name: screen.template(name) for name in ("seat", "counts", "sheets")},
        "languages": [(code, name, code == language) for code, name in settings.LANGUAGES],
        "usual_size": str(USUAL_SIZE),
        "ways_to_deal": ways,
        "usual_way": ways[0],
    }
    context |= {
        "templates": {name: mark_safe(html) for name, html in parts(context).items()},
        "board_data": data.as_script(blank, "board-data"),
        "page_data": data.as_script(page, "page-data"),
        "pocket_data": data.as_script(own, "pocket-data"),
    }
    page_text = _INDENTATION.sub(" ", render_to_string("pocket/page.html", context)).strip()
    return _scripts_last(_with_own_icons(page_text))


def _scripts_last(page: str) -> str:
    """A hidden frame's load is often cut off, and a script in its head would run on half a page."""
    scripts = "".join(_SCRIPT.findall(page))
    return _SCRIPT.sub("", page).replace("</body>", f"{scripts}</body>")


def _with_own_icons(page: str) -> str:
    """A sheet's icons are first wanted when it opens, and by then the server may have gone."""
    sprite = Path(str(finders.find("icons/sprite.svg"))).read_text(encoding="utf-8")
    used = set(_ICON.findall(page))
    symbols = re.finditer(r'<symbol id="([\w-]+)".*?</symbol>', sprite, re.DOTALL)
    own = "".join(each[0].replace('id="', 'id="icon-', 1) for each in symbols if each[1] in used)
    page = _ICON.sub(r'href="#icon-\1"', page)
    return page.replace("</body>", f'<svg class="unseen" aria-hidden="true">{own}</svg></body>')


def rules_page() -> str:
    """The ordinary rules page. It is only ever shown inside Pocket, and so is no app of its own."""
    rule = GUIDES[Siko.kind].statements["stack"]
    own = Part(
        "pocket/rules.html",
        {"stacks": blank_stacks(), "rule": rule, "given": given.for_rules_page()},
    )
    return _scripts_last(_MANIFEST.sub("", plain_page(own)))
