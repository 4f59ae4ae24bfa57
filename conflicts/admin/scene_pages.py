"""The one way that an admin page changes a scene: lock it, save, tidy up and tell every screen."""

from typing import Any

from django.contrib import messages
from django.contrib.admin.utils import unquote
from django.core.exceptions import ValidationError
from django.db import models
from django.forms import Textarea
from django.http import HttpRequest, HttpResponse

from conflicts.rules.problems import added, problems
from conflicts.screens.wording import say
from conflicts.store import steps
from conflicts.store.loading import load_prep

from . import tidying
from .base import OwnedAdmin, OwnedInline, OwnRowsOnly
from .forms import PrepFormSet
from .stage import Stage
from .widgets import ProseField


class PrepFields(OwnRowsOnly):
    formfield_overrides = {
        models.TextField: {"form_class": ProseField, "widget": Textarea({"rows": 3})}
    }

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        """Sides and participants are added on the scene's page, not in a pop-up beside a choice."""
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if db_field.is_relation:
            field.widget = field.widget.widget
        return field


class PrepInline(PrepFields, OwnedInline):
    formset = PrepFormSet
    template = "admin/conflicts/rows.html"
    limit: int
    about: str  # a line of help under the rows

    def get_formset(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> Any:
        formset: Any = super().get_formset(request, obj, **kwargs)
        formset.limit = self.limit
        return formset

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request) and not (obj and Stage(obj).played)


class PrepAdmin(PrepFields, OwnedAdmin):
    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """A `ValidationError` while saving takes it all back, and shows the form as it was sent."""
        if request.method == "POST" and (row := self.get_object(request, unquote(object_id))):
            try:
                with steps.locked(Stage(row).scene.pk):
                    return super().change_view(request, object_id, form_url, extra_context)
            except ValidationError as refusal:
                request.refusal = refusal  # type: ignore[attr-defined]
        return super().change_view(request, object_id, form_url, extra_context)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        form.refusal = getattr(request, "refusal", None)
        return form

    def save_form(self, request: HttpRequest, form: Any, change: bool) -> Any:
        form.problems_before = problems(form.stage.prep)
        return super().save_form(request, form, change)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        scene = form.stage.scene
        super().save_related(request, form, formsets, change)
        self.save_extras(request, form)
        doomed = [row for formset in formsets for row in formset.deleted_objects]
        reports = tidying.delete_rows(scene, doomed)
        tidying.give_tracks(scene)
        tidying.number_namesakes(scene)
        new = added(form.problems_before, problems(load_prep(scene.pk)))
        if new and form.stage.played:
            raise ValidationError(
                ["Nothing was saved, since play could not go on.", *(say(each.why) for each in new)]
            )
        steps.prep_changed(scene.pk)

        forms = [form, *(row for formset in formsets for row in formset)]
        if too_late := sorted({label.lower() for each in forms for label in each.too_late}):
            reports.append(f"Play has begun, so these stay as they were: {', '.join(too_late)}.")
        for report in reports:
            messages.warning(request, report)

    def save_extras(self, request: HttpRequest, form: Any) -> None:
        """For what a page adds beyond its own rows."""
