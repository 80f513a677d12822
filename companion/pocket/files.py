"""Pocket as plain files, for any static host and any folder on it."""

import hashlib
import json
import re
from pathlib import Path

from django.conf import settings
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import translation

from companion.pocket import pages
from companion.web.pages.pwa import described

_ADDRESS = re.compile(r'(?<=")/static/')
_STATIC_FILE = re.compile(r'"(static/[^"#?]+)')
_LICENCES = [f"static/built/{library}-LICENSE.txt" for library in ("idb-keyval", "idiomorph")]


def all_files() -> dict[str, bytes]:
    """Each file's content, by its path. The static files must have been collected."""
    languages = [(pages.file_names(code)["page"], code, name) for code, name in settings.LANGUAGES]
    first = _with_its_files(
        {"index.html": render_to_string("pocket/index.html", {"languages": languages})}
    )
    found = first | {path: _collected(path) for path in _LICENCES}
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            found |= _in_one_language(pages.file_names(code), first)
    return found


def _in_one_language(names: dict[str, str], first: dict[str, bytes]) -> dict[str, bytes]:
    manifest = described() | {"name": "Siko Pocket", "start_url": "./", "scope": "./"}
    # An id is read against the host's root, so two copies on one host would be one app.
    del manifest["id"]
    files = _with_its_files(
        {
            names["page"]: pages.pocket_page(served=False),
            names["rules"]: pages.rules_page(),
            names["manifest"]: json.dumps(manifest),
        }
    )
    kept = first | files
    build = hashlib.sha256(b"".join(kept.values())).hexdigest()[:10]
    # The launcher keeps its own copy of the large icons.
    needed = ["./", *(name for name in kept if name[-4:] != ".png")]
    release = {"build": build, "page": names["page"], "files": needed}
    script = _collected(static("built/pocket-worker.js").removeprefix("/"))
    return files | {names["worker"]: f"self.RELEASE = {json.dumps(release)};\n".encode() + script}


def _with_its_files(texts: dict[str, str]) -> dict[str, bytes]:
    """`texts` with relative addresses, and every static file that they name."""
    relative = {name: _ADDRESS.sub("static/", text) for name, text in texts.items()}
    named = sorted({path for text in relative.values() for path in _STATIC_FILE.findall(text)})
    return {path: _collected(path) for path in named} | {
        name: text.encode() for name, text in relative.items()
    }


def _collected(path: str) -> bytes:
    return Path(settings.STATIC_ROOT, path.removeprefix("static/")).read_bytes()
