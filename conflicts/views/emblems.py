"""Sends an emblem. It is drawn from its address alone, so anyone may have it and keep it."""

from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from conflicts.screens import emblems


@require_safe
@cache_control(public=True, max_age=int(timedelta(days=30).total_seconds()))
def emblem(request: HttpRequest, seed: str) -> HttpResponse:
    return HttpResponse(emblems.draw(seed), content_type="image/svg+xml")
