"""Faults in the host's set-up that only show when a server is about to start."""

import os
from collections.abc import Iterator
from difflib import get_close_matches
from importlib import import_module

from django.conf import settings
from django.core.management import CommandError

from companion.config.databases import TIMEOUT_SECONDS
from companion.config.environment import VARIABLES


def check_https(*, has_certificate: bool, share: bool) -> None:
    """Refuse two sources of HTTPS, and an HTTPS public URL with none, which would never load."""
    if share and (has_certificate or settings.COMPANION_PUBLIC_URL):
        raise CommandError(
            "--share brings an HTTPS address of its own. Leave out --cert and --key, and unset "
            "COMPANION_PUBLIC_URL."
        )
    if settings.SECURE_SSL_REDIRECT and not (has_certificate or settings.COMPANION_PROXY_HOPS):
        raise CommandError(
            "COMPANION_PUBLIC_URL starts with https, but nothing here provides it. Give --cert "
            "and --key, or set COMPANION_PROXY_HOPS=1 if a reverse proxy stands in front."
        )


def check_redis() -> None:
    """Refuse a Redis that does not answer. Once running, the server outlasts its outages."""
    if not settings.REDIS_URL:
        return
    redis = import_module("redis")  # An optional extra, so it cannot be imported at the top.
    timeouts = {"socket_timeout": TIMEOUT_SECONDS, "socket_connect_timeout": TIMEOUT_SECONDS}
    try:
        with redis.Redis.from_url(settings.REDIS_URL, **timeouts) as client:
            client.ping()
    except (redis.RedisError, TypeError, ValueError) as error:
        reason = str(error).rstrip(".")
        raise CommandError(
            f"Cannot use Redis: {reason}. Check REDIS_URL and that Redis is running."
        ) from error


def likely_typos() -> Iterator[str]:
    """A hint for each variable that is nearly one of ours. It may be another program's."""
    for name in sorted(os.environ.keys() - set(VARIABLES)):
        if name.startswith("COMPANION_") and (meant := get_close_matches(name, VARIABLES, 1, 0.8)):
            yield f"{name} is not a setting and is ignored. Did you mean {meant[0]}?"
