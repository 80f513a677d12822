"""The ASGI application."""

import os

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "companion.config.settings")
django_application = get_asgi_application()

from companion.web.routing import build_application  # noqa: E402  (models load after set-up)

application = build_application(django_application)
