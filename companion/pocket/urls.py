"""Pocket's routes."""

from django.urls import path

from companion.pocket import pages, views

urlpatterns = [
    path("pocket", views.framed_page, {"draw": pages.pocket_page}, name="pocket"),
    path("pocket/rules", views.framed_page, {"draw": pages.rules_page}),
    path("api/tables/import", views.import_table),
    path("api/tables/<key>/pocket", views.add_games),
]
