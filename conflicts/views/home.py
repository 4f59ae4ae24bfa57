"""The GM's tables and scenes, and the quickest ways to a new one."""

from typing import Any, cast

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from conflicts.editing.new_scenes import create_scene
from conflicts.models import Scene, Step, Table, User, choices
from conflicts.rules import scene as scene_rules
from conflicts.rules.games.registry import KINDS
from conflicts.rules.naming import numbered
from conflicts.store import history, steps

from .access import gm_required, own_table

# What a quick scene can be, besides the usual alternating one.
VARIANTS: dict[str, tuple[Any, dict[str, str]]] = {
    **{order: (choices.ORDERS[order], {"order": order}) for order in ("free", "ranked", "none")},
    **{
        slug: (choices.label(kind.label), {"kind": slug, "order": kind.order or "alternating"})
        for slug, kind in KINDS.items()
        if slug and not kind.template_brings
    },
}


@require_safe
@gm_required
def home(request: HttpRequest) -> HttpResponse:
    scenes = Scene.objects.for_gm(request.user).annotate(
        state=Subquery(Step.in_force().values("play"))
    )
    listed = list(scenes.select_related("progress"))
    live = [each for each in listed if each.state and each.state.get("status") == "live"]
    latest = max(live, key=lambda each: (each.progress.played_at, each.pk), default=None)
    tables = [
        {
            "table": table,
            "scenes": [each for each in listed if each.table_id == table.pk and not each.archived],
            "archived": [each for each in listed if each.table_id == table.pk and each.archived],
        }
        for table in Table.objects.for_gm(request.user)
    ]
    context = {"tables": tables, "variants": VARIANTS, "resume": latest and _resume(latest)}
    return render(request, "home/page.html", context)


@require_POST
@gm_required
@transaction.atomic
def quick_scene(request: HttpRequest, table_id: int | None = None) -> HttpResponse:
    tables = Table.objects.for_gm(request.user)
    if table_id is None:
        table = tables.first() or tables.create(
            owner=cast(User, request.user), name=str(Table.FIRST)
        )
    else:
        table = own_table(request, table_id)
    _label, variant = VARIANTS.get(request.POST.get("variant", ""), ("", {}))
    dice = table.showing.dice if table.showing else "none"
    [name] = numbered([_("Quick scene")], table.scenes.values_list("name", flat=True))
    try:
        scene = create_scene(
            table,
            [_("Heroes"), _("Foes")],
            with_party=True,
            mark_party=True,
            name=name,
            dice=dice,
            **variant,
        )
    except ValidationError as error:
        why = [_("The party is too large for one scene."), *error.messages]
        messages.error(request, " ".join(why))
        return redirect("home")
    steps.perform(scene.pk, scene_rules.start)
    return redirect(scene)


def _resume(scene: Scene) -> dict[str, Any]:
    conflict = history.load(scene.pk).conflict
    acting = conflict.play.acting and conflict.name(conflict.play.acting)
    return {"scene": scene, "round": conflict.play.round, "acting": acting}
