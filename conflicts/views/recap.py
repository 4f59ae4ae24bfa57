"""A scene's recap, as a page to print or as Markdown."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.text import slugify
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from conflicts.models import Table
from conflicts.rules.lens import GM, PLAYERS, Audience
from conflicts.screens import recap
from conflicts.screens.frames import audience_of, places_at
from conflicts.store import history, seats

from . import answers
from .access import scene_gm_required


@require_safe
@scene_gm_required
def for_gm(request: HttpRequest, scene_id: int, players: bool = False) -> HttpResponse:
    return _recap(request, scene_id, PLAYERS if players else GM, {"scene_id": scene_id})


@require_safe
@never_cache
def for_players(request: HttpRequest, code: str) -> HttpResponse:
    table = get_object_or_404(Table, code=code)
    audience = audience_of(seats.phone_of(request.COOKIES), places_at(table.pk))
    return _recap(request, table.showing_id, audience, {"code": code})


def _recap(
    request: HttpRequest, scene_id: int | None, audience: Audience, links: dict[str, object]
) -> HttpResponse:
    story = recap.build(history.load(scene_id), audience) if scene_id else None
    if request.GET.get("as") != "markdown":
        return render(request, "recap/page.html", {"recap": story, "secrets": audience.gm, **links})
    if story is None:
        raise Http404
    name = f"{slugify(story.name, allow_unicode=True) or 'recap'}{'-gm' if audience.gm else ''}.md"
    return answers.attachment(story.markdown(), "text/markdown", name)
