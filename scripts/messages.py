"""Finds every message that can be translated: `python -m scripts.messages > django.pot`.

It reads the Python, the templates, the rules text and its questions,
and needs none of GNU gettext's programs.
"""

import ast
import re
import sys
import tomllib
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po
from django.utils.translation import templatize

ROOT = Path(__file__).resolve().parents[1]
SINGULAR = {"_", "gettext", "gettext_lazy", "gettext_noop"}
PLURAL = {"ngettext", "ngettext_lazy", "ngettext_noop"}
STORING_PATHS = ("companion/games/", "companion/tables/", "companion/pocket/adding.py")
"""Where the sentences that go into a table's log are written."""
STORED = "May be stored in a log, so it is never dropped."


def extract():
    """A Babel catalogue with every message and where it is used."""
    catalogue = Catalog(project="siko-companion", charset="utf-8", fuzzy=False)
    for pattern, read in READERS.items():
        for file in sorted(ROOT.glob(pattern)):
            place = file.relative_to(ROOT).as_posix()
            comments = [STORED] if place.startswith(STORING_PATHS) else []
            for line, context, message in read(file.read_text(encoding="utf-8")):
                catalogue.add(
                    message, locations=[(place, line)], auto_comments=comments, context=context
                )
    return catalogue


def in_python(source):
    """Yields the line, the context or None, and the message or its singular and plural."""
    for call in ast.walk(ast.parse(source)):
        if isinstance(call, ast.Call):
            name = getattr(call.func, "id", None) or getattr(call.func, "attr", "")
            texts = [getattr(argument, "value", None) for argument in call.args]
            context = None
            if name.startswith(("pgettext", "npgettext")):
                context, name = texts.pop(0), name.replace("pgettext", "gettext")
            wanted = 1 if name in SINGULAR else 2 if name in PLURAL else 0
            texts = texts[:wanted]
            if texts and all(text and isinstance(text, str) for text in texts):
                yield call.lineno, context, texts[0] if wanted == 1 else tuple(texts)


def in_template(source):
    # Django turns a template into calls of gettext amid filler, each on its own line number.
    for line, text in enumerate(templatize(source).splitlines(), start=1):
        for _line, context, message in in_python("\n".join(_CALL.findall(text))):
            yield line, context, message


def in_rules(source):
    for entry in tomllib.loads(source)["entry"]:
        statements = [text for _key, _basis, text in entry["main"] + entry.get("fine", [])]
        for text in filter(None, [entry["section"], entry.get("title"), *statements]):
            yield None, None, text


def in_questions(source):
    for _key, question, *_verdicts in tomllib.loads(source)["questions"]:
        yield None, None, question


_STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
_CALL = re.compile(rf"\b(?:_|n?p?gettext)\({_STRING}(?:, {_STRING})*(?:, ?count)?\)")
READERS = {
    "companion/**/*.py": in_python,
    "templates/**/*.*": in_template,
    "companion/reference/*/rules.toml": in_rules,
    "companion/reference/*/questions.toml": in_questions,
}

if __name__ == "__main__":
    write_po(sys.stdout.buffer, extract(), width=100)
