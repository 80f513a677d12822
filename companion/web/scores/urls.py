"""The routes of the pages of scores."""

from django.urls import path

from companion.web.scores import leaderboard, views

urlpatterns = [
    path("t/<key>/scores", views.standings, name="scores"),
    path("t/<key>/scores/night", views.standings, {"span": leaderboard.NIGHT}, name="night"),
    path("t/<key>/scores/all", views.standings, {"span": leaderboard.ALL_TIME}, name="all-time"),
    path("t/<key>/scores/seasons/<int:span>", views.standings, name="season"),
    path("t/<key>/scores/players/<int:who>", views.players_page, name="player"),
    path("t/<key>/scores/before/<int:before>", views.earlier_games, name="earlier-games"),
    path("t/<key>/scores/enter", views.enter_game, name="enter-game"),
    path("t/<key>/scores/enter/<int:saved>", views.enter_game, name="enter-game"),
    path("t/<key>/scores/winners", views.winners, name="winners"),
    path("t/<key>/scores/unended", views.unended, name="unended"),
    path("t/<key>/scores/<int:number>", views.past_game, name="past-game"),
    path("t/<key>/recap", views.recap, name="recap"),
]
