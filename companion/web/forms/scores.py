"""The forms on the pages of scores."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from companion.games.contract import Happened, RefusalError
from companion.games.sentences import Sentence
from companion.tables import transitions
from companion.tables.actions import AddResult, SeasonChange
from companion.tables.change import Change
from companion.tables.record import Perform
from companion.tables.scores import filing, guests
from companion.tables.store import Snapshot
from companion.web.forms.fields import MomentField, NameField, WinnerField
from companion.web.forms.forms import ActionForm


class ScoresForm(ActionForm):
    """No socket follows the table on these pages, so the page is drawn again."""

    may_insist = True

    def success(self, table: Snapshot) -> HttpResponse:
        return HttpResponseClientRefresh()


class AmendResultForm(ScoresForm):
    action_type = "amend_result"
    game = forms.IntegerField()
    winner = WinnerField()


class ChangeDateForm(ScoresForm):
    action_type = "amend_result"
    game = forms.IntegerField()
    played_at = MomentField()


class EnterGameForm(ScoresForm):
    """A game that was played without the app. Each player has a tick box, `played-ID`."""

    action_type = "add_result"
    entry = forms.CharField()
    """The action's id. It comes with the page, so one page saves one game, however it is tapped."""
    game = forms.CharField()
    played_at = MomentField()
    others = forms.CharField(required=False)
    winner = forms.CharField(error_messages={"required": gettext_lazy("Tap who won.")})
    """An id, 0 for nobody, or a plus and a guest's name."""

    newcomers: dict[int, str]
    """The guests, by the ids that they are to have."""

    def clean(self) -> None:
        if self.errors:
            return
        state, given = self.table.state, self.cleaned_data
        ticked = guests.ticked(state, self.data)
        try:
            everyone = guests.entrants(state, ticked, given["others"])
            winner = self._winner(given["winner"])
        except ValueError as error:
            raise ValidationError(str(error)) from None
        if winner and winner not in everyone:
            raise ValidationError(_("Tap who won."))
        new = [each for each in everyone if isinstance(each, str)]
        self.newcomers = dict(enumerate(new, start=self.table.history.players_ever + 1))
        ids: dict[guests.Entrant, int] = {name: player for player, name in self.newcomers.items()}
        given["players"] = [ids.get(each, each) for each in everyone]
        given["winner"] = ids.get(winner, winner) or None

    def _winner(self, chosen: str) -> guests.Entrant:
        if chosen.startswith("+"):
            # By name, since on a second try the guest has an id.
            return next(iter(guests.entrants(self.table.state, [], chosen[1:])), chosen)
        return WinnerField().clean(chosen) or 0

    def action_fields(self) -> dict[str, Any]:
        given = self.cleaned_data
        own = {name: given[name] for name in ("game", "players", "winner", "played_at")}
        return own | {"id": given["entry"]}

    def performer(self) -> Perform:
        def perform(table: int, change: Change, action: AddResult) -> Happened:
            guests.admit(change, self.newcomers)
            return filing.add_result(table, change, action)

        return perform

    def success(self, table: Snapshot) -> HttpResponse:
        page = reverse("enter-game", args=[table.key, table.state.last_filed])
        return HttpResponseClientRedirect(page)


class MergePlayersForm(ScoresForm):
    action_type = "merge_players"
    pair = forms.RegexField(r"^[0-9]{1,9},[0-9]{1,9}$")
    """Who goes, and who stays."""

    def action_fields(self) -> dict[str, Any]:
        player, into = map(int, self.cleaned_data["pair"].split(","))
        return {"player": player, "into": into}

    def success(self, table: Snapshot) -> HttpResponse:
        page = reverse("player", args=[table.key, self.action_fields()["into"]])
        return HttpResponseClientRedirect(page)


class SeasonForm(ScoresForm):
    """It is refused unless it says what becomes of the very game that is running."""

    asked = forms.IntegerField(required=False)
    """The version of the deal of the game that the page asked about."""
    play_on = -1
    winner = forms.IntegerField(required=False)
    """An id, 0 for nobody, or `play_on`."""

    def clean_winner(self) -> int | None:
        winner: int | None = self.cleaned_data["winner"]
        if winner is None and self.cleaned_data.get("asked"):
            raise ValidationError(_("Tap who won."))
        return winner

    def action_fields(self) -> dict[str, Any]:
        fields = super().action_fields()
        asked, winner = fields.pop("asked"), fields.pop("winner")
        if asked and winner != self.play_on:
            fields |= {"end_game": True, "winner": winner or None}
        return fields

    def performer(self) -> Perform:
        def perform(_table: int, change: Change, action: SeasonChange) -> Happened:
            game = change.state.running_game
            if (game and game.version) != self.cleaned_data["asked"]:
                raise RefusalError("stale", Sentence(guests.CHANGED))
            return transitions.advance(change, action)

        return perform


class StartSeasonForm(SeasonForm):
    action_type = "start_season"
    name = NameField()


class CloseSeasonForm(SeasonForm):
    action_type = "close_season"

    def success(self, table: Snapshot) -> HttpResponse:
        season = reverse("season", args=[table.key, len(table.state.seasons)])
        return HttpResponseClientRedirect(season)


SCORES_FORMS: dict[str, type[ActionForm]] = {
    "amend-result": AmendResultForm,
    "change-date": ChangeDateForm,
    "enter-game": EnterGameForm,
    "merge-players": MergePlayersForm,
    "start-season": StartSeasonForm,
    "close-season": CloseSeasonForm,
}
