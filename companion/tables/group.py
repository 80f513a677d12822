"""What lasts from one evening to the next: a table's name and house rules."""

from collections.abc import Iterable, Mapping
from typing import Any

from companion.games.catalogue import GAMES
from companion.games.contract import Happened
from companion.games.sentences import Sentence, joined
from companion.games.sentences import gettext_noop as _
from companion.tables.actions import NameTable, SetOptions
from companion.tables.change import Change


def name_table(change: Change, action: NameTable) -> Happened:
    change.state.name = action.name
    message = _("This group is now called {name}.") if action.name else _("This group has no name.")
    return Happened(Sentence(message, name=action.name), Sentence(_("Name")))


def set_options(change: Change, action: SetOptions) -> Happened:
    state, game = change.state, change.state.game
    before = state.options
    state.options = before | action.options
    sentences = describe_options(action.options, state.options)
    if game:
        # Even a finished game, since a correction can reopen it.
        rules = game.rules
        sentences.append(rules.options_changed(game.state, rules.options(before), change.context))
    text = joined(sentences) or Sentence(_("The house rules stay as they were."))
    return Happened(text, Sentence(_("House rule")))


def describe_options(options: Iterable[str], chosen: Mapping[str, Any]) -> list[str]:
    """A sentence on how each of `options` is set."""
    return [
        rules.house_rule(option, rules.options(chosen))
        for rules in GAMES.values()
        for option in options
        if option in rules.options_type.model_fields
    ]
