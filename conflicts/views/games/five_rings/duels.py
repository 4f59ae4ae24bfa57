"""The routes that made a second scene for a duel, until `urls.py` drops them."""

from django.http import Http404, HttpRequest, HttpResponse


def new_duel(request: HttpRequest, scene_id: int) -> HttpResponse:
    raise Http404


go_back = call_off = new_duel
