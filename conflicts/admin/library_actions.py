"""What a GM does with the characters that they have ticked."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from django.template.response import TemplateResponse

from conflicts.editing import casting
from conflicts.files.characters.download import roster_download
from conflicts.models import Character, Table
from conflicts.store import steps, tables

from .library_forms import CastingForm

Characters = QuerySet[Character]


@contextmanager
def changing_parties(characters: Characters, joining: Table | None = None) -> Iterator[None]:
    """Wraps a change to characters, and then tells the tables that they were or will be at."""
    with transaction.atomic():
        concerned = {*characters.values_list("table", flat=True), joining.pk if joining else None}
        yield
        for table_id in sorted(filter(None, concerned)):
            tables.table_changed(table_id)


def move_to_party(characters: Characters, table: Table | None) -> int:
    with changing_parties(characters, joining=table):
        return characters.update(table=table)


def counted(count: int) -> str:
    return f"{count:,} character{pluralize(count)}"


def page(
    library: admin.ModelAdmin[Any], request: HttpRequest, template: str, **context: Any
) -> HttpResponse:
    shared = library.admin_site.each_context(request) | {"opts": library.opts}
    return TemplateResponse(request, f"admin/conflicts/character/{template}", shared | context)


def party_action(table: Table) -> tuple[Any, str, str]:
    """One table's entry in the list of actions, so that joining a party takes no second page."""

    def join(library: admin.ModelAdmin[Any], request: HttpRequest, characters: Characters) -> None:
        count = move_to_party(characters, table)
        library.message_user(request, f"Put {counted(count)} in the party of {table}.")

    # Django formats a description with %.
    return join, f"join_party_{table.pk}", f"Put in the party of {table}".replace("%", "%%")


@admin.action(description="Take out of their party")
def leave_party(
    library: admin.ModelAdmin[Any], request: HttpRequest, characters: Characters
) -> None:
    count = move_to_party(characters.exclude(table=None), None)
    library.message_user(request, f"Took {counted(count)} out of their party.")


@admin.action(description="Add to a scene")
def add_to_scene(
    library: admin.ModelAdmin[Any], request: HttpRequest, characters: Characters
) -> HttpResponse:
    form = CastingForm(request.POST if "side" in request.POST else None, request.user)
    if form.is_valid():
        side, count = form.cleaned_data["side"], form.cleaned_data["count"]
        try:
            with steps.editing(side.scene_id):
                for character in characters:
                    casting.cast_character(side, character, count)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            library.message_user(request, f"Added {counted(count * len(characters))} to {side}.")
            return redirect("admin:conflicts_scene_change", side.scene_id)
    return page(
        library, request, "casting.html", title="Add to a scene", form=form, characters=characters
    )


@admin.action(description="Download as a roster")
def download(
    library: admin.ModelAdmin[Any], request: HttpRequest, characters: Characters
) -> FileResponse:
    # Namesakes come oldest first, as an import pairs them.
    name, content_type, content = roster_download(characters.order_by("name", "pk"))
    return FileResponse(
        io.BytesIO(content), as_attachment=True, filename=name, content_type=content_type
    )
