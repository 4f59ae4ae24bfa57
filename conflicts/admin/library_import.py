"""The Import page: files or pasted rows, then a preview, and only then the library."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any, cast

from django import forms
from django.conf import settings
from django.contrib import admin
from django.core import signing
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from conflicts.files.characters.formats import read_files
from conflicts.files.characters.merging import Existing, Outcome, plan
from conflicts.files.characters.saving import save_sheets
from conflicts.files.characters.sheet import FILE_SIZE, Batch, Sheet, SheetMeter
from conflicts.files.reading import FileError
from conflicts.models import Character, Table, User

from .library_actions import move_to_party, page

SALT = "conflicts.admin.library_import"


class SeveralFilesInput(forms.FileInput):
    allow_multiple_selected = True


class UploadForm(forms.Form):
    uploads = forms.Field(
        label=gettext_lazy("Files"),
        required=False,
        widget=SeveralFilesInput,
        help_text=gettext_lazy(
            "From Fultimator, from Foundry (Project FU or l5r5e), or rosters as CSV, TSV or "
            "xlsx. Choose one or many, of up to 5 MB each."
        ),
    )
    rows = forms.CharField(
        label=gettext_lazy("Or paste rows"),
        required=False,
        strip=False,
        widget=forms.Textarea(
            {"class": "vLargeTextField", "placeholder": "name, rank, HP\nBandit, soldier, 40"}
        ),
        help_text=gettext_lazy(
            "Copy them from a spreadsheet, with their headings. Only name is needed. Also "
            "read: turns, rank, HP, MP, initiative, focus, vigilance, status, notes and more."
        ),
    )

    def clean(self) -> dict[str, Any]:
        if not self.errors and not (
            self.cleaned_data["uploads"] or self.cleaned_data["rows"].strip()
        ):
            raise ValidationError(_("Choose a file, or paste some rows."))
        return self.cleaned_data

    def contents(self) -> Iterator[tuple[str, bytes]]:
        for file in self.cleaned_data["uploads"] or []:
            yield file.name, file.read(FILE_SIZE + 1)
        if self.cleaned_data["rows"].strip():
            yield _("Pasted rows"), self.cleaned_data["rows"].encode()


class SaveForm(forms.Form):
    """Carries what was read, signed, so that the server keeps nothing of a preview."""

    sheets = forms.CharField(widget=forms.HiddenInput)
    existing = forms.ChoiceField(
        label=gettext_lazy("Those already in your library"),
        choices=Existing.choices,
        initial=Existing.UPDATE,
        help_text=gettext_lazy(
            "An update keeps their party, and whatever the file does not mention."
        ),
    )
    table = forms.ModelChoiceField(
        Table.objects.none(),
        label=gettext_lazy("Put them all in the party of"),
        required=False,
        empty_label=gettext_lazy("No change"),
    )

    def __init__(self, gm: User, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        table: Any = self.fields["table"]
        table.queryset = Table.objects.for_gm(gm)

    def clean_sheets(self) -> list[Sheet]:
        try:
            packed = signing.loads(self.cleaned_data["sheets"], salt=SALT)
        except signing.BadSignature:
            raise ValidationError(_("That preview is no longer valid.")) from None
        return [
            Sheet(**sheet | {"meters": [SheetMeter(**meter) for meter in sheet["meters"]]})
            for sheet in packed
        ]


def import_page(library: admin.ModelAdmin[Any], request: HttpRequest) -> HttpResponse:
    gm = cast(User, request.user)
    saving = "sheets" in request.POST
    form = UploadForm()
    if request.method == "POST" and not saving:
        form = UploadForm(request.POST, request.FILES)
    mistakes = []
    try:
        if saving:
            return _save(library, request, gm)
        if form.is_valid():
            return _preview(library, request, gm, read_files(form.contents()))
    except FileError as error:
        mistakes = str(error).split("\n")
    return page(
        library, request, "import.html", title=_("Import characters"), form=form, mistakes=mistakes
    )


def _preview(
    library: admin.ModelAdmin[Any], request: HttpRequest, gm: User, batch: Batch
) -> HttpResponse:
    outcomes = plan(batch.sheets, gm)
    packed = signing.dumps([asdict(sheet) for sheet in batch.sheets], salt=SALT, compress=True)
    if len(packed) > 0.9 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        raise FileError(_("Together these files hold too much text. Import fewer at a time."))
    form = SaveForm(gm, initial={"sheets": packed})
    if all(outcome.is_new for outcome in outcomes):
        form.fields["existing"].widget = forms.HiddenInput()
    return page(
        library,
        request,
        "preview.html",
        title=ngettext(
            "Import {count:,} character", "Import {count:,} characters", len(outcomes)
        ).format(count=len(outcomes)),
        form=form,
        entries=outcomes,
        tally=_tally(outcomes),
        warnings=batch.warnings,
        doubtful=sum(bool(outcome.warnings) for outcome in outcomes),
    )


def _save(library: admin.ModelAdmin[Any], request: HttpRequest, gm: User) -> HttpResponse:
    form = SaveForm(gm, data=request.POST)
    if not form.is_valid():
        raise FileError(_("That preview is out of date. Choose the files again."))
    with transaction.atomic():
        outcomes = save_sheets(form.cleaned_data["sheets"], gm, form.cleaned_data["existing"])
        if table := form.cleaned_data["table"]:
            saved = Character.objects.filter(pk__in=[outcome.character.pk for outcome in outcomes])
            move_to_party(saved, table)
    message = ngettext(
        "Imported {count:,} character: {tally}.",
        "Imported {count:,} characters: {tally}.",
        len(outcomes),
    )
    library.message_user(request, message.format(count=len(outcomes), tally=_tally(outcomes)))
    return redirect("admin:conflicts_character_changelist")


def _tally(outcomes: list[Outcome]) -> str:
    new = sum(outcome.is_new for outcome in outcomes)
    updated = sum(outcome.is_updated for outcome in outcomes)
    same = len(outcomes) - new - updated
    counts = {
        ngettext("{count:,} new", "{count:,} new", new): new,
        ngettext("{count:,} changed", "{count:,} changed", updated): updated,
        ngettext("{count:,} unchanged", "{count:,} unchanged", same): same,
    }
    return ", ".join(words.format(count=count) for words, count in counts.items() if count)
