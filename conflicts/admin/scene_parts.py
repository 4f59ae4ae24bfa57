"""The parts of a scene's page. They are one form, of which a script shows one part at a time."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.contrib.admin.helpers import Fieldset, InlineAdminFormSet
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

TITLES = {
    "cast": _("Cast"),
    "sides": _("Sides"),
    "goals": _("Objectives and clocks"),
    "notes": _("Notes and backdrop"),
    "scene": _("Name and rules"),
}


@dataclass
class Part:
    name: str
    title: StrOrPromise
    lists: list[InlineAdminFormSet] = field(default_factory=list)
    fieldsets: list[Fieldset] = field(default_factory=list)

    @property
    def count(self) -> int:
        """Of its saved lines."""
        return sum(each.formset.initial_form_count() for each in self.lists)

    @property
    def has_errors(self) -> bool:
        in_lists = any(each.formset.total_error_count() for each in self.lists)
        # A refused page cannot keep a file, so that must be chosen again.
        return in_lists or any(
            name in line.form.errors or name in line.form.files
            for fieldset in self.fieldsets
            for line in fieldset
            for name in line.fields
        )


def divide(fieldsets: Iterable[Fieldset], lists: Iterable[InlineAdminFormSet]) -> list[Part]:
    """A list names its part in `part`, and a fieldset in its one class."""
    parts = {name: Part(name, title) for name, title in TITLES.items()}
    for each in lists:
        parts[each.opts.part].lists.append(each)
    for fieldset in fieldsets:
        parts[fieldset.classes or "scene"].fieldsets.append(fieldset)
    return list(parts.values())


def cast_url(scene_id: int) -> str:
    """For after adding to the cast, whichever part was last in hand."""
    return reverse("admin:conflicts_scene_change", args=[scene_id]) + "#cast"
