"""From scene to scene: copies, archiving, downloads and carry-over."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from conflicts import sequels
from conflicts.editing import changing, copying
from conflicts.files import scenes as scene_files
from conflicts.rules import scene as scene_rules
from conflicts.rules.events import Refusal
from conflicts.screens.wording import say
from conflicts.store import steps

from . import answers
from .access import gm_required, own_scene
from .scene_forms import CarryOverForm


@gm_required
@require_POST
def run_again(request: HttpRequest, scene_id: int) -> HttpResponse:
    scene = own_scene(request, scene_id)
    try:
        with transaction.atomic():
            copy = copying.duplicate(scene, name=scene.name)
            steps.perform(copy.pk, scene_rules.start)
    except Refusal as refusal:
        messages.error(request, say(refusal.why))
        return redirect(scene)
    return redirect(copy)


@gm_required
@require_POST
def duplicate(request: HttpRequest, scene_id: int) -> HttpResponse:
    copy = copying.duplicate(own_scene(request, scene_id))
    messages.success(request, _("“{scene}” is ready to change or to play.").format(scene=copy))
    return redirect("admin:conflicts_scene_change", copy.pk)


@gm_required
@require_POST
def archive(request: HttpRequest, scene_id: int) -> HttpResponse:
    scene = own_scene(request, scene_id)
    try:
        changing.set_archived(scene, not scene.archived)
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
    else:
        if scene.archived:
            messages.success(request, _("“{scene}” is in the archive.").format(scene=scene))
        else:
            messages.success(request, _("“{scene}” is back from the archive.").format(scene=scene))
    return redirect("home")


@gm_required
@require_safe
def download(request: HttpRequest, scene_id: int) -> HttpResponse:
    scene = own_scene(request, scene_id)
    file_name = f"{slugify(scene.name, allow_unicode=True) or 'scene'}.yaml"
    return answers.attachment(scene_files.export_scene(scene), "application/yaml", file_name)


@gm_required
def carry_over(request: HttpRequest, scene_id: int) -> HttpResponse:
    scene = own_scene(request, scene_id)
    offer = sequels.offer(scene)
    if offer is None:
        messages.info(request, _("There is nothing to carry over."))
        return redirect(scene)
    form = CarryOverForm(request.POST if request.method == "POST" else None, offer)
    if form.is_valid():
        try:
            sequels.carry_over(scene, form.cleaned_data["meters"] + form.cleaned_data["goals"])
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return redirect(scene)
    return render(
        request, "sequels/carry_over.html", {"scene": scene, "offer": offer, "form": form}
    )
