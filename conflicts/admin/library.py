"""The library of characters in the admin."""

from contextlib import AbstractContextManager
from typing import Any, cast

from django import forms
from django.contrib import admin
from django.db import models
from django.http import FileResponse, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.html import escape
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.editing import library, presets
from conflicts.editing.changing import change
from conflicts.models import Character, CharacterMeter, Table, User
from conflicts.rules import limits
from conflicts.rules.registry import GAMES, PRESETS

from . import library_actions
from .base import OwnedAdmin, OwnedFilter, OwnedInline
from .fieldsets import ABOUT_METERS, collapsed, stat_fieldsets
from .library_import import import_page
from .merging import MergingForm, MergingFormSet
from .picture_forms import CharacterForm
from .widgets import ProseField


def preset_meters(request: HttpRequest, character: Character | None) -> list[dict[str, Any]]:
    """The meters of the preset in the page's address that the character does not have yet."""
    own = character.meters.all() if character and character.pk else []
    return presets.missing_meters(request.GET.get("meters", ""), own)


def _fit_to_stat_block(meters: list[CharacterMeter], preset: str, character: Character) -> None:
    """A maximum that the page only suggested gives way to the one that the stat block gives."""
    suggested = presets.missing_meters(preset, ())
    fitted = presets.missing_meters(preset, (), character.stat_blocks)
    for meter in meters:
        for usual, own in zip(suggested, fitted, strict=True):
            if not meter.pk and meter.name == usual["name"]:
                meter.filled_in = usual["filled_in"]
                meter.max = own["max"] if meter.max == usual["max"] else meter.max


class MeterInline(OwnedInline):
    model = CharacterMeter
    form = MergingForm
    formset = MergingFormSet
    fields = ["name", "max", "counts", "warns", "as_opened"]
    max_num = limits.METERS
    template = "admin/conflicts/rows.html"
    about = ABOUT_METERS

    def get_extra(self, request: HttpRequest, obj: Any = None, **kwargs: Any) -> int:
        return len(preset_meters(request, obj)) or 1


class PartyFilter(OwnedFilter):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.title, self.empty_value_display = _("party"), escape(_("In no party"))


class TurnsFilter(admin.SimpleListFilter):
    title = gettext_lazy("turns a round")
    parameter_name = "acts"
    RANGES = {"several": (2, limits.TURNS), "one": (1, 1), "none": (0, 0)}

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("several", _("Several")), ("one", _("One")), ("none", _("None"))]

    def queryset(
        self, request: HttpRequest, queryset: library_actions.Characters
    ) -> library_actions.Characters:
        turns = self.RANGES.get(self.value() or "")
        return queryset.filter(turns__range=turns) if turns else queryset


@admin.register(Character)
class CharacterAdmin(OwnedAdmin):
    about = gettext_lazy("Your library of heroes and foes, to use in any scene.")
    list_display = ["name", "table", "turns", "meter_list", "initiative"]
    list_select_related = ["table"]
    list_filter = [("table", PartyFilter), TurnsFilter]
    search_fields = ["name", "notes"]
    search_help_text = gettext_lazy("Searches names and notes.")
    actions = [library_actions.add_to_scene, library_actions.download, library_actions.leave_party]
    form = CharacterForm
    inlines = [MeterInline]
    formfield_overrides = {
        models.TextField: {
            "form_class": ProseField,
            "widget": forms.Textarea({"class": "vLargeTextField", "rows": 6}),
        }
    }

    @admin.display(description=gettext_lazy("meters"))
    def meter_list(self, character: Character) -> str:
        meters = character.meters.all()
        return ", ".join(f"{meter.name} {meter.max or ''}".strip() for meter in meters)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        preset = PRESETS.get(request.GET.get("meters", ""))
        game = next((each.code for each in GAMES if preset in each.presets), "")
        blocks, others = stat_fieldsets(obj, game or (obj.table.game if obj and obj.table else ""))
        return [
            (None, {"fields": ["name", "table", "turns", "picture", "notes", "as_opened"]}),
            *blocks,
            collapsed(_("Actions and initiative"), "actions", "initiative"),
            *others,
        ]

    def get_queryset(self, request: HttpRequest) -> models.QuerySet[Any]:
        return super().get_queryset(request).prefetch_related("meters")

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if db_field.name == "table":
            # Django's cross beside it looks like "leave the party", and would delete the table.
            field.widget, field.empty_label = field.widget.widget, _("No table")
        return field

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        offered: dict[str, Any] = super().get_actions(request)
        if not offered:
            return offered
        parties = map(library_actions.party_action, Table.objects.for_gm(request.user))
        delete = {"delete_selected": offered.pop("delete_selected")}
        return offered | {action[1]: action for action in parties} | delete

    def get_urls(self) -> list[URLPattern]:
        signed_in = self.admin_site.admin_view
        return [
            path("import/", signed_in(self.import_view), name="conflicts_character_import"),
            path("download/", signed_in(self.download_view), name="conflicts_character_download"),
            *super().get_urls(),
        ]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        return import_page(self, request)

    def download_view(self, request: HttpRequest) -> FileResponse:
        return library_actions.download(self, request, self.get_queryset(request))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["meter_presets"] = presets.preset_labels()
        return super().render_change_form(request, context, *args, **kwargs)

    def get_formset_kwargs(
        self, request: HttpRequest, obj: Any, inline: Any, prefix: str
    ) -> dict[str, Any]:
        kwargs = super().get_formset_kwargs(request, obj, inline, prefix)
        # Not when posting: Django does not save a new row that still has its initial values.
        if request.method == "GET":
            kwargs["initial"] = preset_meters(request, obj)
        return kwargs

    def lock(self, row: Character) -> AbstractContextManager[object]:
        return library.locked(row.owner_id)

    def save_page(self, request: HttpRequest, form: Any, formsets: Any) -> None:
        character, [meters] = form.instance, formsets
        with library.editing_character(character):
            if character.pk:
                change(character, **form.values())
            else:
                library.save_characters([(character, [])])
            kept = meters.save(commit=False)
            _fit_to_stat_block(kept, request.GET.get("meters", ""), character)
            library.save_meters(character, kept, deleted=meters.deleted_objects)
            form.save_picture()

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        self.delete_queryset(request, Character.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: models.QuerySet[Any]) -> None:
        library.delete_characters(cast(User, request.user).pk, queryset)
