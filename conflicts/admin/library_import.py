"""Runs the Import page: it takes files or pasted rows, previews them, and only then saves."""

from typing import Any, cast

from django.conf import settings
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.forms import HiddenInput
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from conflicts.files.characters.formats import open_files, read_opened
from conflicts.files.characters.merging import Existing, Outcome, plan
from conflicts.files.characters.saving import NotPreviewed, save_sheets
from conflicts.files.reading import FileError
from conflicts.models import Table, User

from .library_actions import page
from .library_import_forms import LayoutForm, SaveForm, Upload, UploadForm


def import_page(library: admin.ModelAdmin[Any], request: HttpRequest) -> HttpResponse:
    return ImportPage(library, request).respond()


class ImportPage:
    def __init__(self, library: admin.ModelAdmin[Any], request: HttpRequest) -> None:
        self.library = library
        self.request = request
        self.gm = cast(User, request.user)

    def respond(self) -> HttpResponse:
        form = UploadForm()
        try:
            if "upload" in self.request.POST:
                return self.answer_preview()
            if self.request.method == "POST":
                form = UploadForm(self.request.POST, self.request.FILES)
            if form.is_valid():
                return self.first_preview(form)
        except FileError as error:
            return self.ask_for_files(form, mistakes=str(error).split("\n"))
        return self.ask_for_files(form)

    def ask_for_files(self, form: UploadForm, **context: Any) -> HttpResponse:
        title = _("Import characters")
        return page(self.library, self.request, "import.html", title=title, form=form, **context)

    def first_preview(self, form: UploadForm) -> HttpResponse:
        files = list(open_files(form.contents(), need_headings=False))
        if any(file.mistake for file in files):
            read_opened(files)  # No choice of columns mends that, so this raises every mistake.
        return self.preview(Upload(files, form.cleaned_data["rows"]))

    def answer_preview(self) -> HttpResponse:
        """Saves only what the GM has seen: after any change of columns it previews again."""
        posted = self.request.POST
        form = SaveForm(self.gm, data=posted)
        if not form.is_valid():
            raise _out_of_date()
        upload = form.cleaned_data.pop("upload")
        if "edit_rows" in posted:
            return self.ask_for_files(UploadForm(initial={"rows": upload.pasted}))
        changed = self.take_layouts(upload)
        if "again" in posted:
            return self.preview(upload, **form.cleaned_data)
        if changed:
            warning = _("You changed the columns, so nothing is saved yet. Check, then save.")
            messages.warning(self.request, warning)
            return self.preview(upload, **form.cleaned_data)
        return self.save(upload, **form.cleaned_data)

    def take_layouts(self, upload: Upload) -> bool:
        """Gives each roster the layout that the GM chose, and says whether any changed."""
        changed = False
        for number, roster in enumerate(upload.rosters):
            form = LayoutForm(roster, number, self.request.POST)
            if form.add_prefix("heading_row") in form.data and form.has_changed():
                if not form.is_valid():
                    raise _out_of_date()
                roster.layout, changed = form.layout(), True
        return changed

    def preview(
        self, upload: Upload, existing: str = Existing.UPDATE, table: Table | None = None
    ) -> HttpResponse:
        layouts = [LayoutForm(roster, number) for number, roster in enumerate(upload.rosters)]
        form = SaveForm(self.gm, initial={"existing": existing, "table": table})
        context: dict[str, Any] = {"form": form, "layouts": layouts, "pasted": upload.pasted}
        outcomes: list[Outcome] = []
        try:
            batch = read_opened(upload.files)
            outcomes = plan(batch.sheets, self.gm, existing, table)
        except FileError as error:
            context |= {"title": _("Import characters"), "mistakes": str(error).split("\n")}
        else:
            if existing == Existing.UPDATE and all(outcome.is_new for outcome in outcomes):
                form.fields["existing"].widget = HiddenInput()
            context |= _summary(outcomes) | {"warnings": batch.warnings}
        upload.previewed = [each.character.pk for each in outcomes if each.is_updated]
        form.initial["upload"] = packed = upload.packed()
        _check_page_can_be_sent(packed, layouts)
        return page(self.library, self.request, "preview.html", **context)

    def save(self, upload: Upload, existing: str, table: Table | None) -> HttpResponse:
        try:
            sheets = read_opened(upload.files).sheets
            outcomes = save_sheets(sheets, self.gm, existing, table, set(upload.previewed))
        except NotPreviewed:
            warning = _("That would change more than you were shown, so nothing is saved yet.")
            messages.warning(self.request, warning)
            return self.preview(upload, existing, table)
        except FileError:
            return self.preview(upload, existing, table)  # which tells the mistake
        except ValidationError as error:
            messages.error(self.request, " ".join(error.messages))
            return self.preview(upload, existing, table)
        count = len(outcomes)
        message = ngettext(
            "Imported {count:,} character: {tally}.",
            "Imported {count:,} characters: {tally}.",
            count,
        )
        messages.info(self.request, message.format(count=count, tally=_tally(outcomes)))
        return redirect("admin:conflicts_character_changelist")


def _out_of_date() -> FileError:
    return FileError(_("That preview is out of date. Choose the files again."))


def _check_page_can_be_sent(packed: str, layouts: list[LayoutForm]) -> None:
    too_long = len(packed) > 0.9 * settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    fields = sum(len(layout.fields) for layout in layouts)
    if too_long or fields > 0.9 * settings.DATA_UPLOAD_MAX_NUMBER_FIELDS:
        raise FileError(_("Together these files hold too much text. Import fewer at a time."))


def _summary(outcomes: list[Outcome]) -> dict[str, Any]:
    count = len(outcomes)
    title = ngettext("Import {count:,} character", "Import {count:,} characters", count)
    return {
        "title": title.format(count=count),
        "entries": outcomes,
        "tally": _tally(outcomes),
        "doubtful": sum(bool(outcome.warnings) for outcome in outcomes),
    }


def _tally(outcomes: list[Outcome]) -> str:
    new = sum(outcome.is_new for outcome in outcomes)
    updated = sum(outcome.is_updated for outcome in outcomes)
    same = len(outcomes) - new - updated
    counts = [
        (ngettext("{count:,} new", "{count:,} new", new), new),
        (ngettext("{count:,} changed", "{count:,} changed", updated), updated),
        (ngettext("{count:,} unchanged", "{count:,} unchanged", same), same),
    ]
    return ", ".join(words.format(count=count) for words, count in counts if count)
