"""The GM's evenings."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from conflicts.store import evenings

from .access import gm_required, own_table


@gm_required
@require_POST
def end(request: HttpRequest, table_id: int) -> HttpResponse:
    return redirect(evenings.end(own_table(request, table_id).pk) or "home")


@gm_required
@require_safe
def listing(request: HttpRequest, table_id: int) -> HttpResponse:
    return render(request, "evenings/home.html", {"table": own_table(request, table_id)})


@gm_required
@require_safe
def recap(request: HttpRequest, table_id: int, number: int) -> HttpResponse:
    return render(request, "evenings/home.html", {"table": own_table(request, table_id)})
