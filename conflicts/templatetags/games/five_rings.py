"""Words for ring and skill dice."""

from collections.abc import Iterable

from django import template
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def face_label(face: str) -> str:
    """A face is its symbols. One with none is stored empty, and typed as "blank"."""
    return _("blank") if face in ("", "blank") else face


@register.filter
def faces(dice: Iterable[dict[str, str]]) -> str:
    return ", ".join(face_label(die["face"]) for die in dice)


@register.filter
def die_label(die: dict[str, str]) -> str:
    label = _("Ring die: {face}") if die["kind"] == "ring" else _("Skill die: {face}")
    return label.format(face=face_label(die["face"]))
