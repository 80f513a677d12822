"""The home page: making a table and joining one."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from companion.games.catalogue import DEFAULT_GAME, GAMES
from companion.tables import keys, store
from companion.tables.errors import UnavailableError
from companion.tables.requests import parse_new_table
from companion.web import workers
from companion.web.boards.screens import SCREENS
from companion.web.changes import never_left_half_done
from companion.web.errors import TooLargeError
from companion.web.pages.errors import EXPECTED, failed
from companion.web.security import limits
from companion.web.security.sizes import MAX_IMPORT_BYTES

LONGEST_LINK = 300


def _context() -> dict[str, object]:
    others = [
        {"kind": kind, "title": rules.title, "about": SCREENS[kind].about()}
        for kind, rules in GAMES.items()
        if kind != DEFAULT_GAME
    ]
    too_large = TooLargeError(MAX_IMPORT_BYTES)
    return {"other_games": others, "most_bytes": str(MAX_IMPORT_BYTES), "too_large": too_large}


@require_http_methods(["GET", "HEAD", "POST"])
async def home(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "pages/home.html", _context())
    try:
        wanted = parse_new_table({"game": request.POST.get("game") or DEFAULT_GAME})
        await limits.spend(limits.address_of(request), limits.TABLES)
        table = await workers.writes.run(store.create, wanted)
    except EXPECTED as error:
        return failed(request, error, "pages/home.html", _context())
    return redirect("table", key=table.key)


@require_safe
async def join(request: HttpRequest, code: str = "") -> HttpResponse:
    code = code or request.GET.get("code", "")
    try:
        key = keys.key_in_link(code) or await _key_for(code, limits.address_of(request))
        return redirect("table", key=key)
    except EXPECTED as error:
        typed = {"code": code[:LONGEST_LINK], "joining": True}
        return failed(request, error, "pages/home.html", _context() | typed)


@never_left_half_done
async def _key_for(code: str, address: str) -> str:
    """After too many wrong codes every code is refused, lest the right one stand out."""
    # Paid first and refunded if right: guesses sent all at once would otherwise all get a look.
    await limits.spend(address, limits.WRONG_CODES)
    try:
        key = await workers.reads.run(store.key_for_code, code)
    except UnavailableError:
        await limits.spend(address, limits.WRONG_CODES, times=-1)
        raise
    await limits.spend(address, limits.WRONG_CODES, times=-1)
    return key
