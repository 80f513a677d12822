"""Books and files as each release's Pocket wrote them, by its own code. First those of 0.2.0.

`own`: in game 1 Ben's sum stops at 24 and is stepped to 22 before his Life Saver, and Ana wins.
In game 2 a stopped 0 is stepped to 2 and swapped, and Cy is saved as Ben was. It stands at 7, 2
and 24, with a +4 waiting.

`carried`: carried on with a stack of 2 and 6, Ben stopped at 24, and Cy stopped and then stepped
to 23. Its one step is Cy's Life Saver.

0.3.0 saved a file in which Zoë takes 20, is saved and wins, and then 李 wins. In game 3 Ana has
played a card, and a +2 and a +4 wait.
"""

import json
from pathlib import Path

FILE_OF_0_3_0 = Path(__file__).with_name("0.3.0-saved.json")


def stored(name):
    return json.loads(Path(__file__).with_name(f"0.2.0-{name}.json").read_text(encoding="utf-8"))


def saved(name):
    """The file that 0.2.0 saves of that book."""
    return {"kind": "siko-pocket", "format": 1, "chapters": stored(name)["chapters"]}
