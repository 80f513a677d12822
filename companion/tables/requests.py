"""Reads what a client sent, already decoded from JSON, or says what is wrong with it."""

from enum import EnumType
from typing import TypeVar, get_args

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from companion.games.actions import Action, Strict, type_of
from companion.games.catalogue import GAMES
from companion.tables import transitions
from companion.tables.actions import (
    AddResult,
    AllOptions,
    AmendResult,
    EndNight,
    MergePlayers,
    NewKeys,
    NewTable,
    Redo,
    Undo,
)
from companion.tables.errors import MalformedError

ModelT = TypeVar("ModelT", bound=Strict)

_MODELS: list[type[Action]] = [Undo, Redo, AmendResult, AddResult, MergePlayers, EndNight]
_MODELS += transitions.TABLE_ACTIONS
_MODELS += [model for rules in GAMES.values() for model in rules.action_types]
ACTIONS: dict[str, type[Action]] = {type_of(model): model for model in _MODELS}
_LONGEST_FIELD_QUOTED = 40
# By Pydantic's type of error, whose context fills the blanks. Its own words are only in English.
_EXPECTED = {
    "int_type": gettext_noop("It has to be a whole number."),
    "bool_type": gettext_noop("It has to be true or false."),
    "string_type": gettext_noop("It has to be text."),
    "list_type": gettext_noop("It has to be a list."),
    "dict_type": gettext_noop("It has to be a JSON object."),
    "greater_than_equal": gettext_noop("It has to be at least {ge}."),
    "less_than_equal": gettext_noop("It has to be at most {le}."),
    "less_than": gettext_noop("It has to be less than {lt}."),
    "too_long": gettext_noop("Its length has to be at most {max_length}."),
    "string_too_long": gettext_noop("Its length has to be at most {max_length}."),
    "too_short": gettext_noop("Its length has to be at least {min_length}."),
    "string_too_short": gettext_noop("Its length has to be at least {min_length}."),
}


def parse_action(sent: object) -> Action:
    kind = sent.get("type") if isinstance(sent, dict) else None
    if not isinstance(kind, str) or kind not in ACTIONS:
        raise MalformedError(_("An action is a JSON object with a “type” that this server knows."))
    return _parse(ACTIONS[kind], sent)


def parse_new_table(sent: object) -> NewTable:
    if not isinstance(sent, dict):
        raise MalformedError(_("A new table is a JSON object."))
    return _parse(NewTable, sent)


def parse_new_keys(sent: object) -> NewKeys:
    if not isinstance(sent, dict):
        raise MalformedError(_("A request for new keys is a JSON object."))
    return _parse(NewKeys, sent)


def _parse(model: type[ModelT], sent: object) -> ModelT:
    try:
        return model.model_validate(sent)
    except ValidationError as invalid:
        problem = invalid.errors(include_url=False, include_input=False)[0]
        raise MalformedError(_explain(model, problem)) from None


def _explain(model: type[Strict], problem: ErrorDetails) -> str:
    field = ".".join(map(str, problem["loc"]))[:_LONGEST_FIELD_QUOTED]
    match problem["type"]:
        case "value_error":
            return str(problem["ctx"]["error"])
        case "extra_forbidden":
            return _("There is no field called “{field}”.").format(field=field)
        case "missing":
            return _("The field “{field}” is missing.").format(field=field)
        case "enum" | "literal_error" if choices := _choices(_field_type(model, problem["loc"])):
            why = _("It has to be one of: {values}.").format(values=", ".join(choices))
        case kind if kind in _EXPECTED:
            why = _(_EXPECTED[kind]).format_map(problem.get("ctx", {}))
        case _:
            why = _("The manual's page on the API says what it can be.")
    return _("“{field}” can't be that. {why}").format(field=field, why=why)


def _field_type(model: type[BaseModel], location: tuple[int | str, ...]) -> object:
    if location[0] == "options":
        return _field_type(AllOptions, location[1:])
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    return fields[str(location[0])].annotation


def _choices(annotation: object) -> list[str]:
    """The words that a type allows, in any `Literal` or enumeration within it."""
    if isinstance(annotation, str):
        return [annotation]
    parts = list(annotation) if isinstance(annotation, EnumType) else get_args(annotation)
    return [choice for part in parts for choice in _choices(part)]
