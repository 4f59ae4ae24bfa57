"""The lists on a scene's page. Each shows the columns that its kind of scene needs."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from conflicts.models import Clock, Objective, Participant, Side

from .goal_forms import ClockForm, ObjectiveRow
from .participant_forms import LibraryRow, ParticipantRow
from .prep_admin import PrepInline
from .scene_forms import SideForm, SideFormSet
from .stored_scene import StoredScene

NUMBERS_BESIDE_THE_REST = 4  # with more, a participant's turns and alias are left to their page


class SceneList(PrepInline):
    extra = 1
    show_change_link = True
    part: str  # of the page, as `scene_parts` names it

    def columns(self, scene: StoredScene) -> list[str]:
        raise NotImplementedError

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return [*self.columns(StoredScene(obj)), "as_opened"]


class Sides(SceneList):
    model, form, formset, extra = Side, SideForm, SideFormSet, 0
    part = "sides"
    about = _("Sides take turns in this order. Save a new side before you put anyone on it.")

    def columns(self, scene: StoredScene) -> list[str]:
        return ["name", "party", *scene.kind.side_fields, "position"]


class Participants(SceneList):
    model, form = Participant, ParticipantRow
    part = "cast"
    about = _("Several of one name are numbered. Under More are notes, secrecy and other meters.")

    def columns(self, scene: StoredScene) -> list[str]:
        kind = scene.kind
        numbers = ["initiative"] if scene.order == "ranked" else []
        numbers += [*(stat.key for stat in kind.stats), *kind.participant_fields]
        numbers += ["meter"] if kind.main_meter else []
        rest = ["turns", "alias"] if len(numbers) <= NUMBERS_BESIDE_THE_REST else []
        return ["name", "count", "side", *numbers, *rest, "waiting", "lasts"]


class FromLibrary(SceneList):
    model, form = Participant, LibraryRow
    part = "cast"
    verbose_name, verbose_name_plural = _("character"), _("add from the library")
    can_delete = False
    about = _("The scene gets its own copies, with their meters and notes.")

    def columns(self, scene: StoredScene) -> list[str]:
        return ["character", "count", "side", "waiting", "lasts"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Participant]:
        return Participant.objects.none()


class Objectives(SceneList):
    model, form = Objective, ObjectiveRow
    part = "goals"
    about = _("Each success adds momentum, until it meets the difficulty. Tracks are under More.")

    def columns(self, scene: StoredScene) -> list[str]:
        aim = [name for name in ("kind", "target") if name in scene.kind.objective_fields]
        outcome = [] if aim else ["outcome"]
        return [
            "name",
            *aim,
            "difficulty",
            "pursuer",
            "rival",
            "shown",
            "waiting",
            "lasts",
            *outcome,
        ]


class Clocks(SceneList):
    model, form = Clock, ClockForm
    part = "goals"
    about = _("A clock fills by your hand, by checks, or by itself at each round’s end.")

    def columns(self, scene: StoredScene) -> list[str]:
        return ["name", "size", "filled", "each_round", "shown", "waiting", "lasts", "outcome"]
