"""The routes of the pages of scores, each with its template and what gathers its context."""

from functools import partial

from django.urls import URLPattern, path

from companion.web.scores import entering, game, leaderboard, nights, player, views
from companion.web.scores.leaderboard import ALL_TIME, NIGHT, standings


def _page(route: str, name: str, template: str, gather: views.Gather) -> URLPattern:
    return path(f"t/<key>/{route}", views.page, {"template": template, "gather": gather}, name)


urlpatterns = [
    _page("scores", "scores", "standings", standings),
    _page("scores/night", "night", "standings", partial(standings, span=NIGHT)),
    _page("scores/all", "all-time", "standings", partial(standings, span=ALL_TIME)),
    _page("scores/seasons/<int:span>", "season", "standings", standings),
    _page("scores/players/<int:who>", "player", "player", player.player),
    _page("scores/nights/<int:number>", "past-night", "list", nights.night),
    _page("scores/nights/before/<int:before>", "earlier-nights", "list", nights.earlier),
    _page("scores/before/<int:before>", "earlier-games", "list", leaderboard.earlier_games),
    _page("scores/enter", "enter-game", "enter", entering.form),
    _page("scores/enter/<int:saved>", "enter-game", "enter", entering.form),
    _page("scores/<int:number>", "past-game", "game", game.game),
    # Fragments, for the forms and for the table's page.
    path("t/<key>/scores/winners", views.winners, name="winners"),
    _page("scores/unended", "unended", "unended", nights.unended),
    _page("recap", "recap", "recap", game.recap),
    _page("night", "end-night", "end_night", nights.ending),
]
