"""The lists on a scene's page. Each shows the columns that its kind of scene needs."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from conflicts.models import Clock, Objective, Participant, Side
from conflicts.rules import limits

from .goal_forms import ClockForm, ObjectiveRow
from .participant_forms import LibraryRow, ParticipantRow
from .scene_forms import SideForm, SideFormSet
from .scene_pages import PrepInline
from .stage import Stage


class SceneRows(PrepInline):
    extra = 1
    show_change_link = True
    columns: str
    columns_by_style: dict[str, str] = {}

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        columns = self.columns_by_style.get(Stage(obj).style, self.columns)
        return [*columns.split(), "as_opened"]


class Sides(SceneRows):
    model, form, formset, limit, extra = Side, SideForm, SideFormSet, limits.SIDES, 0
    columns = "name party position"
    columns_by_style = {"battle": "name party commander strength discipline shown position"}
    about = "Sides take turns in this order. Save a new side before you put anyone on it."


class Participants(SceneRows):
    model, form, limit = Participant, ParticipantRow, limits.PARTICIPANTS
    columns = "name count side meter turns alias waiting"
    columns_by_style = {
        "ranked": "name count side initiative meter turns alias waiting",
        "intrigue": "name count side focus vigilance status meter turns alias waiting",
        "battle": "name count side command tactics glory focus vigilance cover waiting",
    }
    about = "Several of one name are numbered. Under More are notes, secrecy and other meters."


class FromLibrary(SceneRows):
    model, form, limit = Participant, LibraryRow, limits.PARTICIPANTS
    verbose_name, verbose_name_plural = "character", "add from the library"
    can_delete = False
    columns = "character count side waiting"
    about = "The scene gets its own copies, with their meters and notes."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Participant]:
        return Participant.objects.none()


class Objectives(SceneRows):
    model, form, limit = Objective, ObjectiveRow, limits.OBJECTIVES
    columns = "name difficulty pursuer rival shown waiting outcome"
    columns_by_style = {
        "intrigue": "name kind target difficulty pursuer rival shown waiting",
        "battle": "name kind target difficulty pursuer rival shown waiting",
    }
    about = "Each success adds momentum, until it meets the difficulty. Tracks are under More."


class Clocks(SceneRows):
    model, form, limit = Clock, ClockForm, limits.CLOCKS
    columns = "name size filled each_round shown waiting outcome"
    about = "A clock fills by your hand, by checks, or by itself at each round’s end."
