"""Each form checks what was typed or chosen, and gives one action."""

from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpResponse, QueryDict
from django.utils.translation import gettext as _
from django_htmx.http import trigger_client_event

from companion.games.actions import Action
from companion.games.catalogue import GAMES
from companion.games.contract import Happened, RefusalError
from companion.games.options import declared
from companion.games.sentences import Sentence, gettext_noop
from companion.tables import arriving, limits, names, transitions
from companion.tables.actions import Join
from companion.tables.change import Change
from companion.tables.record import Perform
from companion.tables.requests import parse_action
from companion.tables.store import Snapshot
from companion.web.boards.screens import SCREENS
from companion.web.forms.fields import (
    LinesField,
    NameField,
    SecondsField,
    WholeNumberField,
    WinnerField,
)


class ActionForm(forms.Form):
    """A form whose fields are those of an action, unless `action_fields` says otherwise."""

    action_type: ClassVar[str]
    may_insist: ClassVar[bool] = False
    """Whether someone who has read that another phone got there first may send it again."""

    id = forms.CharField()
    device = forms.CharField(required=False, empty_value=None)
    seen = forms.IntegerField(required=False)

    def __init__(self, data: QueryDict, table: Snapshot) -> None:
        super().__init__(data)
        self.table = table

    def action(self) -> Action:
        sender = {name: self.cleaned_data[name] for name in ActionForm.base_fields}
        given = {name: value for name, value in sender.items() if value is not None}
        return parse_action({"type": self.action_type, **given, **self.action_fields()})

    def action_fields(self) -> dict[str, Any]:
        own = self.fields.keys() - ActionForm.base_fields.keys()
        return {name: self.cleaned_data[name] for name in own}

    def performer(self) -> Perform | None:
        """For a form that has more to check or do than its action, while the table is locked."""
        return None

    def when_stale(self, table: Snapshot) -> str:
        """What to say in place of the refusal, if another phone got there first."""
        return ""

    def success(self, table: Snapshot) -> HttpResponse:
        """The answer once the action is recorded. `table` is how it then stands."""
        return _recorded(version=table.version)


def _recorded(**detail: int) -> HttpResponse:
    return trigger_client_event(HttpResponse(status=204), "recorded", detail)


def _overwriting(text: str) -> str:
    message = _("Another phone has just changed this to “{text}”. Save again to replace that.")
    return message.format(text=text)


class AddPlayerForm(ActionForm):
    """One name, a list of them, or none for a nameless seat."""

    action_type = "add_players"
    name = LinesField()
    after = forms.IntegerField(required=False)

    def __init__(self, data: QueryDict, table: Snapshot) -> None:
        super().__init__(data, table)
        if data.get("now"):
            self.fields["cards"] = WholeNumberField()

    def action_fields(self) -> dict[str, Any]:
        given = self.cleaned_data
        chosen = {name: given[name] for name in ("after", "cards") if given.get(name) is not None}
        is_named = names.split_list(given["name"])
        return chosen | ({"names": given["name"]} if is_named else {"type": "add_player"})

    def performer(self) -> Perform:
        def perform(_table: int, change: Change, action: Action) -> Happened:
            typed = set(map(names.appearance, names.split_list(self.cleaned_data["name"])))
            for player in change.state.players:
                if names.appearance(player.name) in typed:
                    message = gettext_noop("{name} is listed already. Add an initial for another.")
                    raise RefusalError("listed", Sentence(message, name=player.name))
            return transitions.advance(change, action)

        return perform


class JoinForm(ActionForm):
    """Somebody types their name or taps a seat, and their phone is told which seat it has."""

    action_type = "add_player"
    name = NameField()
    player = forms.IntegerField(required=False, min_value=1, max_value=limits.PLAYERS_EVER)
    answer = forms.IntegerField(required=False, min_value=0, max_value=limits.PLAYERS_EVER)
    """To "Is that you?": the seat for a yes, and 0 for a no."""

    def clean(self) -> None:
        if not self.errors and not any(map(self.cleaned_data.get, ("name", "player", "answer"))):
            raise ValidationError(_("Type your name, or tap it."))

    def action_fields(self) -> dict[str, Any]:
        return {}

    def action(self) -> Join:
        sender, given = super().action(), self.cleaned_data
        return Join(
            id=sender.id,
            device=sender.device,
            name=given["name"],
            player=given["answer"] or given["player"],
            answered=given["answer"] is not None,
        )

    def success(self, table: Snapshot) -> HttpResponse:
        player = arriving.seat_taken_by(table, self.cleaned_data["device"])
        return _recorded(version=table.version, player=player)


class RenameForm(ActionForm):
    action_type = "edit_player"
    player = forms.IntegerField()
    name = NameField()


class DealInForm(ActionForm):
    action_type = "deal_in"
    player = forms.IntegerField()
    cards = WholeNumberField()


class DealForm(ActionForm):
    action_type = "deal"
    game = forms.ChoiceField(choices=lambda: [(kind, kind) for kind in GAMES])
    winner = WinnerField(required=False)

    def action_fields(self) -> dict[str, Any]:
        game = self.cleaned_data["game"]
        fields = {"game": game}
        if options := self._first_options(game):
            fields["options"] = options
        # The sheet asks who won only while a game is running.
        if "winner" in self.data:
            fields |= {"force": True, "winner": self.cleaned_data["winner"]}
        return fields

    def _first_options(self, kind: str) -> dict[str, Any]:
        """What a table begins with when it turns to a game that it has not yet played."""
        state = self.table.state
        played = kind in state.remembered or (state.game and state.game.kind == kind)
        return {} if played else SCREENS[kind].usual_way(state.options).options


class EndGameForm(ActionForm):
    action_type = "end_game"
    winner = WinnerField()


class GroupNameForm(ActionForm):
    action_type = "name_table"
    name = NameField()

    def when_stale(self, table: Snapshot) -> str:
        return _overwriting(table.state.name)


class TimerForm(ActionForm):
    action_type = "start_timer"
    seconds = SecondsField()

    def clean_seconds(self) -> int:
        seconds: int = self.cleaned_data["seconds"]
        if not seconds:
            raise ValidationError(_("A timer needs at least one second."))
        return seconds


class HouseRuleForm(ActionForm):
    """A house rule that is typed: a number, a time, or the table's own words."""

    action_type = "set_options"
    FIELDS_BY_UNIT: ClassVar = {
        "number": WholeNumberField,
        "seconds": SecondsField,
        "text": LinesField,
    }

    def __init__(self, data: QueryDict, table: Snapshot) -> None:
        super().__init__(data, table)
        ranges = {
            name: option.typed
            for rules in GAMES.values()
            for name, option in declared(rules.options_type).items()
            if option.typed
        }
        self.fields["option"] = forms.ChoiceField(choices=[(name, name) for name in ranges])
        if allowed := ranges.get(data.get("option", "")):
            self.fields["value"] = self.FIELDS_BY_UNIT[allowed.unit]()

    def when_stale(self, table: Snapshot) -> str:
        return _overwriting(table.state.options.get("notes", ""))

    def action_fields(self) -> dict[str, Any]:
        return {"options": {self.cleaned_data["option"]: self.cleaned_data["value"]}}


SHEET_FORMS: dict[str, type[ActionForm]] = {
    "add-player": AddPlayerForm,
    "join": JoinForm,
    "rename": RenameForm,
    "deal-in": DealInForm,
    "deal": DealForm,
    "end-game": EndGameForm,
    "group-name": GroupNameForm,
    "timer": TimerForm,
    "house-rule": HouseRuleForm,
}
