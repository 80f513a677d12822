"""The routes of the table API."""

from django.urls import path, re_path

from companion.web.api import exports, views

urlpatterns = [
    path("healthz", views.health),
    path("api/tables", views.tables),
    path("api/tables/<key>", views.table),
    path("api/tables/<key>/actions", views.actions),
    path("api/tables/<key>/keys", views.keys),
    path("api/tables/<key>/log", views.events),
    path("api/tables/<key>/export.csv", exports.download, {"extension": "csv"}, "export-csv"),
    path("api/tables/<key>/export.json", exports.download, {"extension": "json"}, "export-json"),
    re_path("^api(?:/|$)", views.not_found),
]
