"""The routes of the table API."""

from django.urls import path, re_path

from companion.web.api import exports, importing, views

urlpatterns = [
    path("healthz", views.health, name="healthz"),
    path("api/tables", views.tables, name="api-tables"),
    path("api/tables/import", importing.import_table, name="api-import"),
    path("api/tables/<key>", views.table, name="api-table"),
    path("api/tables/<key>/actions", views.actions, name="api-actions"),
    path("api/tables/<key>/keys", views.keys, name="api-keys"),
    path("api/tables/<key>/log", views.events, name="api-log"),
    path("api/tables/<key>/export.csv", exports.download, {"extension": "csv"}, "export-csv"),
    path("api/tables/<key>/export.json", exports.download, {"extension": "json"}, "export-json"),
    re_path("^api(?:/|$)", views.not_found),
]
