"""How much one request or frame may hold."""

MAX_BODY_BYTES = 32 * 1024
MAX_FRAME_BYTES = 1024
MAX_IMPORT_BYTES = 100 * 1024 * 1024
MAX_POCKET_BYTES = 5 * 1024 * 1024


def most_bytes(path: str) -> int:
    """How large the body of a request to `path` may be."""
    if path.startswith("/api/tables/") and path.endswith("/pocket"):
        return MAX_POCKET_BYTES
    return MAX_IMPORT_BYTES if path == "/api/tables/import" else MAX_BODY_BYTES
