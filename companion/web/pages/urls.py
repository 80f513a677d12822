"""The pages' routes. Those in docs/api.md are promised; the rest are private."""

from django.urls import path

from companion.web.pages import home, host, pwa, sheets, table

urlpatterns = [
    path("", home.home, name="home"),
    path("host/<str:secret>", host.host, name="host"),
    path("j/", home.join, name="join"),
    path("j/<str:code>", home.join),
    path("t/<str:key>", table.table, name="table"),
    path("t/<str:key>/centre", table.table, {"centre": True}, name="centre"),
    path("t/<str:key>/board", table.board, name="board"),
    path("t/<str:key>/sheets/<slug:name>", sheets.sheet, name="sheet"),
    path("t/<str:key>/qr.svg", table.qr, name="qr"),
    path("manifest.webmanifest", pwa.manifest),
    path("sw.js", pwa.service_worker),
]
