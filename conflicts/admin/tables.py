from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from conflicts.models import Character, Table
from conflicts.store import tables

from .base import OwnedAdmin
from .deleting import deletion_summary
from .edits import EditsOnlyForm
from .parties import join_party, joining_field


class TableForm(EditsOnlyForm):
    joining = joining_field()
    leaving = forms.ModelMultipleChoiceField(
        label="Take out of the party",
        queryset=Character.objects.none(),
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="They stay in your library, and in the scenes that they are in.",
    )

    def arrange(self) -> None:
        leaving: Any = self.fields["leaving"]
        if self.instance.pk:
            leaving.queryset = self.instance.party.all()


@admin.register(Table)
class TableAdmin(OwnedAdmin):
    form = TableForm
    list_display = ["name", "members", "players_act", "seating_open", "link"]
    search_fields = ["name"]
    readonly_fields = ["members"]

    def get_fieldsets(self, request: HttpRequest, obj: Table | None = None) -> Any:
        party = ["members", "joining", "leaving"] if obj and obj.party.exists() else ["joining"]
        return [
            (None, {"fields": ["name", *party, "as_opened"]}),
            ("Players’ phones", {"fields": ["seating_open", "players_act"]}),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return super().get_queryset(request).prefetch_related("party")

    @admin.display(description="The party")
    def members(self, table: Table) -> str:
        return ", ".join(character.name for character in table.party.all())

    @admin.display(description="Players’ view")
    def link(self, table: Table) -> str:
        return format_html('<a href="{}">Open</a>', table.get_absolute_url())

    def save_model(self, request: HttpRequest, obj: Table, form: Any, change: bool) -> None:
        """Only what was edited is written, since play changes the rest of this row."""
        if not change:
            super().save_model(request, obj, form, change)
        form.cleaned_data["leaving"].update(table=None)
        join_party(obj, form.cleaned_data["joining"])
        edited = {"name", "seating_open", "players_act"}.intersection(form.changed_data)
        tables.table_changed(obj.pk, **{name: getattr(obj, name) for name in edited})

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        return deletion_summary(objs)

    def delete_model(self, request: HttpRequest, obj: Table) -> None:
        table_id = obj.pk
        obj.delete()
        tables.table_changed(table_id)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Table]) -> None:
        for table in list(queryset):
            self.delete_model(request, table)
