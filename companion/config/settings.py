"""Django's settings. What a host may change comes from the environment: see docs/hosting.md."""

from pathlib import Path
from typing import Any

from companion.config import data_folder, databases, environment, languages

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

_host = environment.read()
DATA_DIR = data_folder.prepare(_host.COMPANION_DATA_DIR)
SECRET_KEY = _host.COMPANION_SECRET_KEY or data_folder.kept_secret(DATA_DIR)
COMPANION_PUBLIC_URL = _host.COMPANION_PUBLIC_URL
COMPANION_HOSTS = _host.hosts
COMPANION_PROXY_HOPS = _host.COMPANION_PROXY_HOPS
COMPANION_RATE_LIMITS = _host.COMPANION_RATE_LIMITS
COMPANION_MIGRATE = _host.COMPANION_MIGRATE
COMPANION_DAILY_BACKUPS = _host.COMPANION_DAILY_BACKUPS
REDIS_URL = _host.REDIS_URL

DEBUG = False
# Django's list cannot say "any address on this network", so companion.web.security checks hosts.
ALLOWED_HOSTS = ["*"]
ROOT_URLCONF = "companion.config.urls"
ASGI_APPLICATION = "companion.config.asgi.application"

INSTALLED_APPS = [
    "companion.config",
    "companion.tables",
    "companion.web",
    "companion.config.assets.UsedStaticFilesConfig",
    "django_htmx",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "companion.web.security.headers.protect_pages",
    "companion.web.security.sites.CrossSiteMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "companion.web.pages.errors.ErrorPageMiddleware",
    "companion.web.api.middleware.ApiMiddleware",
]
CSRF_FAILURE_VIEW = "companion.web.pages.errors.csrf_failure"
CSRF_TRUSTED_ORIGINS = [COMPANION_PUBLIC_URL] if COMPANION_PUBLIC_URL else []
# The path holds the key. "no-referrer" would also blank the Origin that form posts are checked by.
SECURE_REFERRER_POLICY = "strict-origin"

_HTTPS = COMPANION_PUBLIC_URL.startswith("https://")
CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _HTTPS
SECURE_SSL_HOST = COMPANION_PUBLIC_URL.removeprefix("https://") if _HTTPS else None
# A load balancer probes each process directly, and programs on the host's network call it so too.
SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^api(/|$)"]
# Only a day, so that a home host who gives up HTTPS is not locked out for long.
SECURE_HSTS_SECONDS = 24 * 60 * 60 if _HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _HTTPS

DATABASES = {
    "default": (
        databases.postgresql(_host.DATABASE_URL)
        if _host.DATABASE_URL
        else databases.sqlite(DATA_DIR)
    )
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS: dict[str, dict[str, Any]] = {
    "default": (
        {
            "BACKEND": "companion.web.sockets.redis_layer.RedisLayer",
            "CONFIG": {"hosts": [REDIS_URL]},
        }
        if REDIS_URL
        else {"BACKEND": "companion.web.sockets.local_layer.LocalLayer"}
    )
}

# Only the rate limits use these.
CACHES: dict[str, dict[str, Any]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
if REDIS_URL:
    CACHES["shared"] = {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": [REDIS_URL],
        "KEY_PREFIX": "companion:limit",
        "OPTIONS": {"socket_timeout": 0.5, "socket_connect_timeout": 0.5},
    }

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "OPTIONS": {"context_processors": ["django.template.context_processors.request"]},
    }
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATICFILES_DIRS = [_ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "servestatic.storage.CompressedManifestStaticFilesStorage"}}

LANGUAGE_CODE = "en"
# The host's catalogues come first, so they can mend ours.
LOCALE_PATHS = list(filter(None, [_host.COMPANION_LOCALE_DIR, _PACKAGE / "locale"]))
LANGUAGES = languages.found_in(LOCALE_PATHS)
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "redacted": {
            "class": "companion.config.logs.RedactingFormatter",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "filters": {
        # Its cause has been logged already, and without a line for each request.
        "not_503": {
            "()": "django.utils.log.CallbackFilter",
            "callback": lambda record: getattr(record, "status_code", None) != 503,
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "redacted"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # A refused tap or a mistyped code is a player's slip, not news for the host.
        "django.request": {"level": "ERROR", "filters": ["not_503"]},
        # It logs a traceback for a lost connection, which our layer reports in one line.
        "channels_redis.pubsub": {"level": "CRITICAL"},
    },
}
