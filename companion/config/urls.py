"""Every HTTP route."""

from django.urls import include, path

from companion.web.pages import errors

urlpatterns = [
    path("", include("companion.web.pages.urls")),
    path("", include("companion.web.forms.urls")),
    path("", include("companion.web.rules.urls")),
    path("", include("companion.pocket.urls")),
    path("", include("companion.web.log.urls")),
    path("", include("companion.web.scores.urls")),
    # Last, since it answers for whatever else is under /api.
    path("", include("companion.web.api.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
