"""A piece's own page, with all its fields. It is reached from its scene's page and leads back."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.forms import CheckboxSelectMultiple
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from conflicts.models import Clock, Meter, Objective, Participant, Track
from conflicts.rules import limits
from conflicts.rules.problems import problems
from conflicts.screens.wording import say

from .goal_forms import ClockForm, ObjectiveForm, TrackForm
from .participant_forms import MeterForm, ParticipantPage
from .scene_pages import PrepAdmin, PrepInline
from .stage import Stage


def folded(title: str, *fields: str) -> tuple[str, Any]:
    return title, {"classes": ["collapse"], "fields": fields}


class PieceAdmin(PrepAdmin):
    change_form_template = "admin/conflicts/piece.html"
    list_display = ["name", "scene"]
    list_filter = ["scene"]
    search_fields = ["name", "notes"]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        """Keeps it off the admin's front page."""
        return {}

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def response_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        if "_continue" in request.POST:
            for problem in problems(Stage(obj).prep):
                messages.warning(request, f"The scene cannot be played yet. {say(problem.why)}")
            return super().response_change(request, obj)
        messages.success(request, f"“{obj}” was saved.")
        return redirect("admin:conflicts_scene_change", obj.scene_id)


class Meters(PrepInline):
    model, form, limit, extra = Meter, MeterForm, limits.METERS, 1
    fields = ["name", "max", "counts", "warns", "shown", "start", "position", "as_opened"]
    about = "Hit points count down, and strife counts up. With no maximum it is a plain counter."


class Tracks(PrepInline):
    model, form, limit = Track, TrackForm, limits.TRACKS
    fields = ["name", "side", "members", "everyone", "shown", "start", "position", "as_opened"]
    about = "Those on a track pool their momentum. Several tracks make a race."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Track]:
        return super().get_queryset(request).select_related("side").prefetch_related("members")

    def formfield_for_manytomany(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        kwargs["widget"] = CheckboxSelectMultiple
        return super().formfield_for_manytomany(db_field, request, **kwargs)


@admin.register(Participant)
class ParticipantAdmin(PieceAdmin):
    form = ParticipantPage
    inlines = [Meters]
    fieldsets = [
        (None, {"fields": ["name", "side", "turns", "waiting", "notes", "preset", "as_opened"]}),
        folded("Secrecy", "alias", "shown"),
        folded("Actions and order", "actions", "initiative", "position"),
        folded("In an intrigue", "focus", "vigilance", "status"),
        folded("In a battle", "command", "tactics", "glory", "cover"),
    ]

    def save_extras(self, request: HttpRequest, form: Any) -> None:
        form.add_preset()


@admin.register(Objective)
class ObjectiveAdmin(PieceAdmin):
    form = ObjectiveForm
    inlines = [Tracks]
    fieldsets = [
        (None, {"fields": ["name", "difficulty", "shown", "waiting", "outcome", "as_opened"]}),
        folded("Bonus successes, settling and notes", "bonus", "settles", "notes", "position"),
        folded("In an intrigue or a battle", "kind", "target", "private", "requires"),
    ]


@admin.register(Clock)
class ClockAdmin(PieceAdmin):
    form = ClockForm
    fieldsets = [
        (None, {"fields": ["name", "size", "filled", "each_round", "shown", "waiting"]}),
        (None, {"fields": ["outcome", "notes", "position", "as_opened"]}),
    ]
