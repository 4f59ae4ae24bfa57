"""The one way that an admin page changes a scene."""

from contextlib import AbstractContextManager
from typing import Any

from django.contrib import messages
from django.db import models
from django.forms import CheckboxSelectMultiple, Textarea
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from conflicts.editing import changing, removing
from conflicts.editing.scene_edit import editing
from conflicts.editing.unused_pictures import delete_unused, owner_of
from conflicts.store import steps

from .base import OwnedAdmin, OwnedInline, OwnRowsOnly
from .deleting import goes_with, listed
from .prep_forms import PrepFormSet
from .stored_scene import StoredScene
from .widgets import ProseField


class PrepFields(OwnRowsOnly):
    formfield_overrides = {
        models.TextField: {"form_class": ProseField, "widget": Textarea({"rows": 3})},
        models.ManyToManyField: {"widget": CheckboxSelectMultiple},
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
    about: StrOrPromise  # a line of help above the rows

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return super().has_delete_permission(request) and not (obj and StoredScene(obj).played)


class PrepAdmin(PrepFields, OwnedAdmin):
    def lock(self, row: Any) -> AbstractContextManager[object]:
        return steps.locked(StoredScene(row).pk)

    def save_page(self, request: HttpRequest, form: Any, formsets: Any) -> None:
        scene_id = form.scene.pk
        with editing(scene_id, draft=True):
            form.change()
            for formset in formsets:
                formset.save()
            self.save_extras(request, form)
            doomed = [row for formset in formsets for row in formset.deleted_objects]
            reports = [
                _("“{name}” was deleted with {others}.").format(name=row, others=listed(others))
                for row in doomed
                if (others := goes_with(row))
            ]
            removing.remove(scene_id, doomed)
            changing.number_namesakes(scene_id)
        delete_unused(owner_of(scene_id))

        forms = [form, *(row for formset in formsets for row in formset)]
        if too_late := sorted({label.lower() for each in forms for label in each.too_late}):
            report = _("Play has begun, so these stay as they were: {fields}.")
            reports.append(report.format(fields=", ".join(too_late)))
        for report in reports:
            messages.warning(request, report)

    def save_extras(self, request: HttpRequest, form: Any) -> None:
        """For what a page adds beyond its own rows."""
