from typing import Any

from django.contrib import admin, messages
from django.db.models import QuerySet, Subquery
from django.db.models.fields.json import KT
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from conflicts.editing.casting import cast_party
from conflicts.files.scenes import duplicate
from conflicts.models import Scene, Step, Table
from conflicts.rules.problems import problems
from conflicts.screens.wording import say
from conflicts.store import tables

from . import rows
from .deleting import deletion_summary
from .scene_forms import NewSceneForm, SceneForm
from .scene_pages import PrepAdmin
from .stage import Stage


@admin.register(Scene)
class SceneAdmin(PrepAdmin):
    list_display = ["name", "table", "kind", "status", "archived", "play"]
    list_filter = ["archived", "table", "kind"]
    list_select_related = ["table"]
    search_fields = ["name", "notes", "participants__name", "objectives__name"]
    ordering = ["-pk"]
    actions = ["duplicate", "archive", "unarchive"]

    form = SceneForm
    inlines = [rows.Sides, rows.Participants, rows.FromLibrary, rows.Objectives, rows.Clocks]
    fieldsets = [
        (None, {"fields": ["name", "notes", "as_opened"]}),
        (
            "Kind, turn order and dice",
            {
                "classes": ["collapse"],
                "fields": ["kind", "order", "initiative", "dice", "archived"],
            },
        ),
    ]
    add_fieldsets = [
        (None, {"fields": ["name", "table", "side_names", "with_party", "joining"]}),
        (None, {"fields": ["kind", ("order", "dice")]}),
        ("Or upload one", {"fields": ["file"]}),
    ]

    # The list

    def get_queryset(self, request: HttpRequest) -> Any:
        status = Subquery(Step.in_force().values(status=KT("play__status")))
        return super().get_queryset(request).annotate(status=status)

    @admin.display(ordering="status")
    def status(self, scene: Any) -> str:
        return str(scene.status or "in prep").capitalize()

    @admin.display(description="Dashboard")
    def play(self, scene: Scene) -> str:
        return format_html('<a href="{}">Play</a>', scene.get_absolute_url())

    @admin.action(description="Duplicate selected scenes")
    def duplicate(self, request: HttpRequest, scenes: QuerySet[Scene]) -> None:
        for scene in list(scenes):
            messages.success(request, f"“{duplicate(scene)}” is ready to change or to play.")

    @admin.action(description="Archive selected scenes")
    def archive(self, request: HttpRequest, scenes: QuerySet[Any]) -> None:
        for scene in list(scenes):
            if scene.status == "live":
                messages.error(request, f"“{scene}” is being played. End it before you archive it.")
            else:
                Scene.objects.filter(pk=scene.pk).update(archived=True)
                messages.success(request, f"“{scene}” is in the archive.")

    @admin.action(description="Bring selected scenes back from the archive")
    def unarchive(self, request: HttpRequest, scenes: QuerySet[Scene]) -> None:
        scenes.update(archived=False)
        messages.success(request, "They are back on your home page.")

    # Adding

    def get_fieldsets(self, request: HttpRequest, obj: Scene | None = None) -> Any:
        return self.fieldsets if obj else self.add_fieldsets

    def get_inlines(self, request: HttpRequest, obj: Scene | None) -> Any:
        return self.inlines if obj else []

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        return super().get_form(
            request, obj, change, form=self.form if obj else NewSceneForm, **kwargs
        )

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        first = Table.objects.for_gm(request.user).first()
        return {"table": first, **super().get_changeform_initial_data(request)}

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Any:
        return super().save_form(request, form, change) if change else form.create()

    def response_add(
        self, request: HttpRequest, obj: Scene, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return redirect("admin:conflicts_scene_change", obj.pk)

    # Changing

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if scene := context["original"]:
            stage = Stage(scene)
            context |= {
                "stage": stage,
                "problems": [say(each.why) for each in problems(stage.prep)],
            }
        else:
            context["tables"] = Table.objects.for_gm(request.user)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        if change:
            super().save_related(request, form, formsets, change)

    def save_extras(self, request: HttpRequest, form: Any) -> None:
        if "_addparty" in request.POST:
            scene = form.instance
            side = scene.sides.filter(party=True).first() or scene.sides.first()
            cast_party(side or scene.sides.create(name="Heroes"))

    def response_change(self, request: HttpRequest, obj: Scene) -> HttpResponse:
        if problems(Stage(obj).prep) or "_addparty" in request.POST:
            messages.success(request, f"“{obj}” was saved.")
            return redirect("admin:conflicts_scene_change", obj.pk)
        return redirect(obj) if "_play" in request.POST else super().response_change(request, obj)

    # Deleting

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return deletion_summary(objs)

    def delete_model(self, request: HttpRequest, obj: Scene) -> None:
        obj.delete()
        tables.table_changed(obj.table_id)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Scene]) -> None:
        for scene in list(queryset):
            self.delete_model(request, scene)
