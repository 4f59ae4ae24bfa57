"""From two cards of a scene to a duel, and back."""

from collections.abc import Callable
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from conflicts.commands.fields import KeyField, Number
from conflicts.editing.games.five_rings.duels import going_back, making
from conflicts.models import Scene
from conflicts.rules.events import Refusal
from conflicts.rules.games.five_rings.stat_block import FOCUS
from conflicts.rules.lens import GM
from conflicts.screens.wording import say
from conflicts.store import history
from conflicts.store.history import Snapshot
from conflicts.views import answers
from conflicts.views.access import scene_gm_required

PAIR = ("first", "second")


class DuelForm(forms.Form):
    """It asks for the focus of whoever has none."""

    first = KeyField("participant", widget=forms.HiddenInput)
    second = KeyField("participant", widget=forms.HiddenInput)

    def __init__(self, now: Snapshot, **options: Any) -> None:
        super().__init__(label_suffix="", **options)
        self.now, conflict = now, now.conflict
        for name in PAIR:
            field: Any = self.fields[name]
            field.look_through(now.lens(GM))
            card = self[name].value()
            if card in conflict.prep.participants and not making.has_focus(conflict, card):
                label = _("Focus of {name}").format(name=conflict.name(card))
                self.fields[f"{name}_focus"] = Number(FOCUS.lowest, FOCUS.highest, label=label)

    def save(self) -> Scene:
        data = self.cleaned_data
        focus = {data[name]: data[f"{name}_focus"] for name in PAIR if f"{name}_focus" in data}
        return making.make_duel(self.now.scene_id, [data[name] for name in PAIR], focus)


@require_http_methods(["GET", "HEAD", "POST"])
@scene_gm_required
def new_duel(request: HttpRequest, scene_id: int) -> HttpResponse:
    now = history.load(scene_id)
    data = request.POST if request.method == "POST" else None
    form = DuelForm(now, data=data, initial=request.GET.dict())
    if form.is_valid():
        try:
            return redirect(form.save())
        except ValidationError as error:
            form.add_error(None, error)
    route = reverse("dashboard", args=[scene_id])
    context = {"form": form, "scene_id": scene_id, "route": route, "board": now.board(GM)}
    status = 400 if form.errors else 200
    return answers.dialog(request, "games/five_rings/duel/new.html", context, status)


@require_POST
@answers.leaves_the_page
@scene_gm_required
def go_back(request: HttpRequest, scene_id: int) -> HttpResponse:
    return _leave(request, scene_id, going_back.go_back)


@require_POST
@answers.leaves_the_page
@scene_gm_required
def call_off(request: HttpRequest, scene_id: int) -> HttpResponse:
    return _leave(request, scene_id, going_back.call_off)


def _leave(request: HttpRequest, scene_id: int, way: Callable[[int], Scene]) -> HttpResponse:
    try:
        return redirect(way(scene_id))
    except ValidationError as error:
        why = " ".join(error.messages)
    except Refusal as refusal:
        why = say(refusal.why)
    return answers.refusal(request, why, 409, reverse("dashboard", args=[scene_id]))
