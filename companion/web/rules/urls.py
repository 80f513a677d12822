"""The routes of the reference and Ask, and those that each game's guide supplies."""

from django.urls import path

from companion.reference.catalogue import GUIDES
from companion.web.rules import api, views

urlpatterns = [
    path("rules", views.reference, name="rules"),
    path("ask", views.reply, name="ask"),
    path("t/<key>/now", views.now, name="now"),
    path("t/<key>/answers", views.answers, name="answers"),
    path("t/<key>/sheets/rule/<slug:rule>", views.entry, name="rule"),
    path("api/ask", api.ask),
    *(
        path(f"api/{kind}/{name}", api.look_up, {"lookup": lookup}, name=f"api-{kind}-{name}")
        for kind, guide in GUIDES.items()
        for name, lookup in guide.lookups().items()
    ),
]
