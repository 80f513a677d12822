"""Brings each language's catalogue in step with the code and compiles it.

python -m scripts.translate         every language
python -m scripts.translate pt_BR   that one, which is begun if it is new
"""

import re
import sys
from copy import deepcopy
from io import BytesIO

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from scripts.messages import ROOT, STORED, extract

FOLDER = ROOT / "companion/locale"
_BLANK = re.compile(r"%\(\w+\)[sd]|%[sd]|\{\w*\}|</?\w+[^<>]*>")
_NAMING = re.compile(r"\{(names?|other|card|on|attack|declared|season|title|text|tap)\}")
_HEADER = "# Model-made, and not checked by a native speaker. See docs/languages.md."


def locales():
    return sorted(file.parents[1].name for file in FOLDER.glob("*/LC_MESSAGES/django.po"))


def file_of(locale, suffix):
    return FOLDER / locale / "LC_MESSAGES" / f"django.{suffix}"


def read(locale):
    if not file_of(locale, "po").exists():
        return Catalog(locale, project="siko-companion", header_comment=_HEADER, fuzzy=False)
    with file_of(locale, "po").open("rb") as file:
        return read_po(file, locale)


def _isolate_names(text):
    """In right-to-left text, "+4. Ben" would be laid out as one phrase across two sentences."""
    return _NAMING.sub("\N{FIRST STRONG ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}", text)


def compiled(catalogue):
    if catalogue.locale.text_direction == "rtl":
        catalogue = deepcopy(catalogue)
        for message in catalogue:
            if message.id:
                isolated = [_isolate_names(form) for form in forms(message.string)]
                message.string = tuple(isolated) if message.pluralizable else isolated[0]
    output = BytesIO()
    write_mo(output, catalogue)
    return output.getvalue()


def write(locale, catalogue):
    """Sorted and without places in the code, so that a file changes only when its words do."""
    file_of(locale, "po").parent.mkdir(parents=True, exist_ok=True)
    with file_of(locale, "po").open("wb") as file:
        write_po(file, catalogue, width=0, no_location=True, sort_output=True, ignore_obsolete=True)
    file_of(locale, "mo").write_bytes(compiled(read(locale)))


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def blanks_in(text):
    return {blank for form in forms(text) for blank in _BLANK.findall(form)}


def fault_in(message):
    """Why a translation cannot be used, or None."""
    if message.fuzzy or not all(forms(message.string or "")):
        return "not translated"
    blanks = blanks_in(message.id)
    used = [blanks_in(form) for form in forms(message.string)]
    # A plural form may spell its number out, as Arabic does for one and two.
    if not all(each <= blanks and len(blanks - each) <= message.pluralizable for each in used):
        return "its blanks differ"
    if any(re.search("[{}]", _BLANK.sub("", form)) for form in forms(message.string)):
        return None if re.search("[{}]", _BLANK.sub("", forms(message.id)[0])) else "a stray brace"
    return None


def needed(catalogues):
    """The messages in the code, and every one that `catalogues` say a log may hold.

    A log stores a sentence by its English, so an old line needs the wording of its time.
    """
    messages = extract()
    for catalogue in catalogues:
        for old in catalogue:
            if STORED in old.auto_comments:
                _check_still_fits(old, messages.get(old.id, old.context))
                messages.add(old.id, auto_comments=[STORED], context=old.context)
    return messages


def _check_still_fits(old, new):
    """gettext finds a message by its singular, so these two would share one translation."""
    if new and (new.pluralizable, blanks_in(new.id)) != (old.pluralizable, blanks_in(old.id)):
        sys.exit(f"Logs may hold {old.id!r}. Give {new.id!r} a singular of its own.")


def main(wanted):
    messages = needed(map(read, locales()))
    for locale in wanted or locales():
        catalogue = read(locale)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        write(locale, catalogue)
        faults = [(each.id, why) for each in catalogue if each.id and (why := fault_in(each))]
        print(f"{locale}: {len(faults)} of {len(catalogue)} messages need work")
        for message, why in faults[:10]:
            print(f"  {why}: {message!r}")


if __name__ == "__main__":
    main(sys.argv[1:])
