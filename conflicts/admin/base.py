"""What keeps each GM to their own rows, in lists, choices and filters, and how a page is saved."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.options import BaseModelAdmin
from django.contrib.admin.utils import get_fields_from_path, unquote
from django.core.exceptions import ValidationError
from django.db.models import Field, QuerySet
from django.forms import ModelChoiceField
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext_lazy as _

from conflicts.files.pictures.fields import PictureField

from .merging import repeat_at_the_top

LEAVING = _("What you typed here is not saved. Leave the page and lose it?")


class OwnedFilter(admin.RelatedFieldListFilter):
    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[Any]:
        return [(row.pk, str(row)) for row in field.related_model.objects.for_gm(request.user)]


class OwnRowsOnly(BaseModelAdmin[Any]):
    """Owning a row is the only permission: any GM may do anything to theirs."""

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows: Any = super().get_queryset(request)
        owned: QuerySet[Any] = rows.for_gm(request.user)
        return owned

    def formfield_for_dbfield(
        self, db_field: Field[Any, Any], request: HttpRequest, **kwargs: Any
    ) -> Any:
        if db_field.name == "owner":
            return None
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if isinstance(field, ModelChoiceField):
            choices: Any = field.queryset
            field.queryset = choices.for_gm(request.user)
        return field

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active and request.user.is_staff

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return self.has_module_permission(request)


class OwnedAdmin(OwnRowsOnly, admin.ModelAdmin[Any]):
    """A new row with an `owner` gets the GM who adds it. Filters offer only the GM's rows."""

    view_on_site = False

    class Media:
        js = [forms.Script("admin.js", **{"data-question": LEAVING})]

    def get_list_filter(self, request: HttpRequest) -> list[Any]:
        def owned(item: Any) -> Any:
            if not isinstance(item, str):
                return item
            field = get_fields_from_path(self.model, item)[-1]
            return (item, OwnedFilter) if field.is_relation else item

        return [owned(item) for item in super().get_list_filter(request)]

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        """A `ValidationError` while saving takes it all back, and shows the form as it was sent."""
        if request.method == "POST":
            row = object_id and self.get_object(request, unquote(object_id))
            self._read_pictures(request)
            try:
                with self.lock(row) if row else nullcontext():
                    return super().changeform_view(request, object_id, form_url, extra_context)
            except ValidationError as refusal:
                request.refusal = refusal  # type: ignore[attr-defined]
        return super().changeform_view(request, object_id, form_url, extra_context)

    def _read_pictures(self, request: HttpRequest) -> None:
        """Decodes them before the page takes its lock, since that can last for seconds."""
        for name, file in request.FILES.items():
            if isinstance(field := self.form.declared_fields.get(name), PictureField):
                field.read_ahead(file)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        form: Any = super().get_form(request, obj, change, **kwargs)
        form.refusal = getattr(request, "refusal", None)
        return form

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if context["errors"]:
            formsets = [each.formset for each in context["inline_admin_formsets"]]
            repeat_at_the_top(context["adminform"].form, formsets)
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        """The row is saved with its lists, by `save_page`, as one edit."""
        if not change and obj.owner_path == "owner":
            obj.owner = request.user

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        self.save_page(request, form, formsets)

    def save_page(self, request: HttpRequest, form: Any, formsets: Any) -> None:
        raise NotImplementedError

    def lock(self, row: Any) -> AbstractContextManager[object]:
        """Keeps other writers out while the page is compared with its rows, and saved."""
        raise NotImplementedError


class OwnedInline(OwnRowsOnly, admin.TabularInline[Any, Any]):
    extra = 0
    view_on_site = False
