"""From scene to scene: copies, archiving, downloads, carry-over and the battle template."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe

from conflicts import sequels
from conflicts.editing.games.five_rings.battle_template import USUAL_RANKS, create_battle
from conflicts.files import scenes as scene_files
from conflicts.rules import scene as scene_rules
from conflicts.rules.events import Refusal
from conflicts.screens.wording import say
from conflicts.store import history, steps

from . import answers
from .access import gm_required, own_scene, own_table
from .scene_forms import ArmyForm, BattleForm, CarryOverForm


@gm_required
@require_POST
def run_again(request: HttpRequest, scene_id: int) -> HttpResponse:
    scene = own_scene(request, scene_id)
    try:
        with transaction.atomic():
            copy = scene_files.duplicate(scene, name=scene.name)
            steps.perform(copy.pk, scene_rules.start)
    except Refusal as refusal:
        messages.error(request, say(refusal.why))
        return redirect(scene)
    return redirect(copy)


@gm_required
@require_POST
def duplicate(request: HttpRequest, scene_id: int) -> HttpResponse:
    copy = scene_files.duplicate(own_scene(request, scene_id))
    messages.success(request, f"“{copy}” is ready to change or to play.")
    return redirect("admin:conflicts_scene_change", copy.pk)


@gm_required
@require_POST
def archive(request: HttpRequest, scene_id: int) -> HttpResponse:
    scene = own_scene(request, scene_id)
    if not scene.archived and history.load(scene.pk).conflict.play.status == "live":
        messages.error(request, f"“{scene}” is being played. End it before you archive it.")
    else:
        scene.archived = not scene.archived
        scene.save(update_fields=["archived"])
        where = "in" if scene.archived else "back from"
        messages.success(request, f"“{scene}” is {where} the archive.")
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
        messages.info(request, "There is nothing to carry over.")
        return redirect(scene)
    form = CarryOverForm(request.POST if request.method == "POST" else None, offer)
    if form.is_valid():
        try:
            sequels.carry_over(scene, form.cleaned_data["meters"] + form.cleaned_data["goals"])
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return redirect(scene)
    return render(request, "sequels/carry_over.html", {"scene": scene, "offer": offer, "form": form})


@gm_required
def new_battle(request: HttpRequest, table_id: int) -> HttpResponse:
    table = own_table(request, table_id)
    data = request.POST if request.method == "POST" else None
    form = BattleForm(data, label_suffix="")
    ours = ArmyForm(
        data, prefix="ours", initial={"name": "Allies", "commander": table.party.first()}
    )
    theirs = ArmyForm(data, prefix="theirs", initial={"name": "Invaders"})
    if all([form.is_valid(), ours.is_valid(), theirs.is_valid()]):
        try:
            scene = create_battle(
                table, ours=ours.army(), theirs=theirs.army(), **form.cleaned_data
            )
        except ValidationError as error:
            form.add_error(None, error)
        else:
            return redirect(scene)
    armies = {"The players’ army": ours, "The enemy": theirs}
    context = {"table": table, "form": form, "armies": armies, "usual_ranks": USUAL_RANKS}
    return render(request, "games/five_rings/battle/new.html", context)
