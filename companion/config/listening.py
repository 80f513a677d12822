"""Turns `serve`'s flags into a place to listen, or into one clear line about why not."""

import errno
import os
import re
import socket
import ssl
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from twisted.internet.endpoints import quoteStringArgument

USUAL_PORT = 8000
# Twisted's own 50 would turn phones away when they all come back after a restart.
BACKLOG = 1024
_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----.+?-----END CERTIFICATE-----", re.DOTALL)


def default_port() -> int:
    """Hosting services say in `PORT` where they will look for us."""
    text = os.environ.get("PORT", "").strip() or str(USUAL_PORT)
    if not (re.fullmatch("[0-9]{1,5}", text) and 1 <= int(text) <= 65535):
        raise CommandError(f"PORT is {text!r}. Set it to a number from 1 to 65535, or unset it.")
    return int(text)


def check_free(host: str, port: int) -> None:
    """Raise `CommandError` unless a server could listen there now."""
    if not 0 <= port <= 65535:
        raise CommandError(f"There is no port {port}. Choose one from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.socket(family) as probe:
            # As Twisted does, so that a port just closed is free. On Windows it means "share".
            probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
            probe.bind((host, port))
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code == errno.EADDRINUSE:
            reason = f"Port {port} is already in use. Stop what is using it, or add --port "
            reason += f"{port + 1 if port < 65535 else USUAL_PORT}."
        elif code == errno.EACCES:
            reason = f"You may not use port {port}. Choose one above 1023 with --port."
        else:
            reason = f"{host!r} is not an address of this computer. Leave --host out to use all."
        raise CommandError(reason) from error


def endpoint(host: str, port: int, cert: Path | None, key: Path | None) -> str:
    """Twisted's description of the listener: HTTPS with a certificate, and else plain HTTP."""
    files = _tls_files(cert, key, port) if cert and key else {}
    arguments = {"port": port, "interface": host, "backlog": BACKLOG, **files}
    pairs = (f"{name}={quoteStringArgument(str(value))}" for name, value in arguments.items())
    return ":".join(["ssl" if files else "tcp", *pairs])


def _tls_files(cert: Path, key: Path, port: int) -> dict[str, Path]:
    try:
        # An empty password, or else OpenSSL would stop and ask for one.
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except ssl.SSLError as error:
        raise CommandError(
            f"{cert} and {key} are not a certificate and its key. "
            "Both must be PEM files, and the key must have no passphrase."
        ) from error
    except OSError as error:
        raise CommandError(f"Cannot read {cert} or {key}: {error.strerror}.") from error
    files = {"certKey": cert, "privateKey": key}
    # Twisted takes only the first certificate of a file, and phones need the intermediates too.
    if issuers := _CERTIFICATE.findall(cert.read_text(errors="replace"))[1:]:
        files["extraCertChain"] = chain = Path(settings.DATA_DIR, f"issuers-{port}.pem")
        chain.unlink(missing_ok=True)  # It may be root's.
        chain.write_text("\n".join(issuers), newline="\n")
    return files
