"""Sends a picture to its GM, or to whoever has a table's link while players may see it."""

from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.cache import patch_cache_control
from django.views.decorators.http import require_safe

from conflicts.models import Picture, Table
from conflicts.screens.frames import TableScreens

# A token always names the same bytes, and whoever was sent them has seen them.
CACHE_SECONDS = int(timedelta(days=30).total_seconds())


@require_safe
def for_gm(request: HttpRequest, token: str, scene_id: int | None = None) -> HttpResponse:
    if not request.user.is_staff:
        raise Http404
    return _send(get_object_or_404(Picture.objects.for_gm(request.user), pk=token))


@require_safe
def for_players(request: HttpRequest, token: str, **link: str) -> HttpResponse:
    if token not in TableScreens.of(get_object_or_404(Table, **link).pk).pictures:
        raise Http404
    return _send(get_object_or_404(Picture, pk=token))


def _send(picture: Picture) -> HttpResponse:
    response = HttpResponse(picture.data, Picture.CONTENT_TYPE)
    patch_cache_control(response, private=True, immutable=True, max_age=CACHE_SECONDS)
    return response
