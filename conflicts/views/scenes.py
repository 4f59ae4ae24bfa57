"""Copies, rehearses, archives and downloads scenes, and opens the campaign screen."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from conflicts.editing import campaign, changing, copying, parties, rehearsing, removing
from conflicts.files import scenes as scene_files
from conflicts.models import Scene
from conflicts.rules import scene as scene_rules
from conflicts.rules.events import Refusal
from conflicts.screens.wording import say
from conflicts.store import steps

from . import answers
from .access import gm_required, own_table


@gm_required
@require_POST
def run_again(request: HttpRequest, scene_id: int) -> HttpResponse:
    scene = _own_scene(request, scene_id)
    try:
        with transaction.atomic():
            copy = copying.copy_to_run_again(scene)
            steps.perform(copy.pk, scene_rules.start)
    except Refusal as refusal:
        messages.error(request, say(refusal.why))
        return redirect(scene)
    return redirect(copy)


@gm_required
@require_POST
@answers.leaves_the_page
def rehearse(request: HttpRequest, scene_id: int) -> HttpResponse:
    scene = _own_scene(request, scene_id)
    try:
        return redirect(rehearsing.rehearse(scene))
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
        return redirect(scene)


@gm_required
@require_POST
@answers.leaves_the_page
def end_rehearsal(request: HttpRequest, scene_id: int) -> HttpResponse:
    """Takes the id of the scene itself, so that it still leads there when it is sent again."""
    scene = _own_scene(request, scene_id)
    for rehearsal in Scene.objects.filter(rehearsal_of=scene):
        removing.delete_scene(rehearsal)
    return redirect(scene)


@gm_required
@require_POST
def duplicate(request: HttpRequest, scene_id: int) -> HttpResponse:
    copy = copying.duplicate(_own_scene(request, scene_id))
    messages.success(request, _("“{scene}” is ready to change or to play.").format(scene=copy))
    return redirect("admin:conflicts_scene_change", copy.pk)


@gm_required
@require_POST
def archive(request: HttpRequest, scene_id: int) -> HttpResponse:
    scene = _own_scene(request, scene_id)
    try:
        changing.set_archived(scene, not scene.archived)
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
    else:
        if scene.archived:
            messages.success(request, _("“{scene}” is in the archive.").format(scene=scene))
        else:
            messages.success(request, _("“{scene}” is back from the archive.").format(scene=scene))
    return _back(request)


@gm_required
@require_safe
def download(request: HttpRequest, scene_id: int) -> HttpResponse:
    scene = _own_scene(request, scene_id)
    file_name = f"{slugify(scene.name, allow_unicode=True) or 'scene'}.yaml"
    return answers.attachment(scene_files.export_scene(scene), "application/yaml", file_name)


@gm_required
@require_POST
def open_campaign(request: HttpRequest, table_id: int) -> HttpResponse:
    return redirect(campaign.screen_of(own_table(request, table_id).pk))


@gm_required
@require_POST
@answers.leaves_the_page
def rest(request: HttpRequest, table_id: int) -> HttpResponse:
    """Rests the party on the campaign screen, since an ended scene stays as it was."""
    screen = campaign.screen_of(own_table(request, table_id).pk)
    try:
        steps.perform(screen.pk, scene_rules.rest)
    except Refusal as refusal:
        messages.error(request, say(refusal.why))
    return redirect(screen)


@gm_required
@require_POST
def make_the_party_last(request: HttpRequest, table_id: int) -> HttpResponse:
    try:
        parties.change_table(own_table(request, table_id), party_lasts=True)
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))
    else:
        messages.success(request, _("The party now lasts, from where it was last played."))
    return _back(request)


def _back(request: HttpRequest) -> HttpResponse:
    """Redirects to the place on the home page that the form was sent from."""
    place = request.POST.get("next", "")
    is_here = place.startswith("/") and url_has_allowed_host_and_scheme(place, allowed_hosts=None)
    return redirect(place if is_here else "home")


def _own_scene(request: HttpRequest, scene_id: int) -> Scene:
    """Finds neither the campaign screen nor a rehearsal, which are not to copy or put away."""
    scenes = Scene.objects.for_gm(request.user).filter(is_campaign=False, rehearsal_of=None)
    return get_object_or_404(scenes, pk=scene_id)
