"""A table's key, watch key and typed code."""

import base64
import hmac
import re
import secrets
import unicodedata

# No two of these look alike, and with no vowels they spell nothing.
CODE_ALPHABET = "CDFHJKMNPQRTVWXY3479"
CODE_LENGTH = 6
CODE_LIFE_MS = 24 * 60 * 60 * 1000

_KEY = re.compile(r"[A-Za-z0-9_-]{22}")
_CODE = re.compile(f"[{CODE_ALPHABET}]{{{CODE_LENGTH}}}")


def new_key() -> str:
    return secrets.token_urlsafe(16)


def derive(key: str, request_id: str) -> str:
    """The key that one request for new keys leads to, however often and wherever it is sent.

    The server's secret has no part in it, since processes may differ in theirs. Nor would it guard
    anything: whoever knows the old key and the id can repeat the request.
    """
    digest = hmac.digest(key.encode(), request_id.encode(), "sha256")
    return base64.urlsafe_b64encode(digest[:16]).decode().rstrip("=")


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def is_key(text: str) -> bool:
    return _KEY.fullmatch(text) is not None


def key_in_link(typed: str) -> str | None:
    link = re.search(rf"/t/({_KEY.pattern})(?![\w-])", typed)
    return link[1] if link else None


def read_code(typed: str) -> str | None:
    """The code as typed or in a link, whatever its case, width, accents, dashes and digits."""
    link = re.search(r"(?i)/j/([\w-]+)", typed)
    signs = filter(str.isalnum, unicodedata.normalize("NFKD", link[1] if link else typed))
    code = "".join(str(unicodedata.decimal(sign, sign)) for sign in signs).upper()
    return code if _CODE.fullmatch(code) else None
