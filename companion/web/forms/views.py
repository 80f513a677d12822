"""The one view that every form is posted to.

Like the API, it needs no CSRF token and so no cookie: its address holds the table's secret key, and
`CrossSiteMiddleware` refuses other sites' pages.
"""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from companion.games.contract import RefusalError
from companion.tables import store
from companion.tables.arriving import IsThatYouError
from companion.tables.errors import MalformedError
from companion.web import changes, workers
from companion.web.forms.forms import SHEET_FORMS
from companion.web.forms.scores import SCORES_FORMS
from companion.web.security import limits
from companion.web.security.limits import limited

FORMS = SHEET_FORMS | SCORES_FORMS
"""By the name in their address."""


@csrf_exempt
@require_POST
@limited(limits.ACTIONS)
async def post(request: HttpRequest, key: str, name: str) -> HttpResponse:
    """Record the form's action, or answer with the reason why not, to be shown in the form."""
    if name not in FORMS:
        raise Http404
    table = await workers.reads.run(store.load, key)
    form, was_stale, is_that_you = FORMS[name](request.POST, table), False, None
    if form.is_valid():
        try:
            return form.success(await changes.act(key, form.action(), form.performer()))
        except RefusalError as refusal:
            was_stale = refusal.code == "stale"
            form.add_error(None, (was_stale and form.when_stale(table)) or str(refusal.message))
            is_that_you = isinstance(refusal, IsThatYouError) and str(refusal.player)
        except MalformedError as error:
            form.add_error(None, str(error))
    may_insist = was_stale and form.may_insist
    context = {"form": form, "name": name, "forget_seen": may_insist, "is_that_you": is_that_you}
    response = render(request, "forms/errors.html", context)
    return trigger_client_event(response, "stale") if may_insist else response
