"""Gives templates short labels, and lists of names to put in a sentence."""

from collections.abc import Iterable
from functools import reduce
from typing import Any

from django import template
from django.conf import settings
from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

register = template.Library()

SECRECY = {
    "progress": gettext_lazy("total secret"),
    "name": gettext_lazy("numbers secret"),
    "alias": gettext_lazy("alias"),
    "nothing": gettext_lazy("secret"),
}
SEATS = {"connected": gettext_lazy("Phone connected"), "away": gettext_lazy("Phone away")}
UNTIL = {
    "turn-start": gettext_lazy("until the next turn of {name} begins"),
    "turn-end": gettext_lazy("until the next turn of {name} ends"),
    "round-end": gettext_lazy("until the round ends"),
    "scene-end": gettext_lazy("until the scene ends"),
    "": gettext_lazy("until removed"),
}


@register.filter
def secrecy(shown: str) -> str:
    return str(SECRECY.get(shown, ""))


@register.filter
def meter_hint(shown: str) -> str:
    if shown == "all":
        return _("Type -12 or +5, then Enter")
    return _("{secrecy}. Type -12 or +5, then Enter").format(secrecy=capfirst(secrecy(shown)))


@register.filter
def seat_label(seat: str) -> str:
    return str(SEATS[seat])


@register.filter
def kind_and_target(objective: dict[str, Any], names: dict[str, str]) -> str:
    kind: str = objective["kind_label"]
    if not objective["target"]:
        return kind
    return _("{kind}: {target}").format(kind=kind, target=names.get(objective["target"], ""))


@register.filter
def lasting(condition: dict[str, Any], names: dict[str, str]) -> str:
    return UNTIL[condition["until"]].format(name=names.get(condition["anchor"]))


@register.filter
def condition_terms(condition: dict[str, Any], names: dict[str, str]) -> str:
    until = ", ".join(filter(None, [condition.get("terms"), lasting(condition, names)]))
    return _("Secret, {until}").format(until=until) if condition["secret"] else until


@register.filter
def listed_numbers(numbers: dict[str, int]) -> str:
    return ", ".join(f"{label} {number}" for label, number in numbers.items())


@register.filter
def all_of(names: Iterable[str]) -> str:
    return reduce(lambda some, name: _("{names} and {name}").format(names=some, name=name), names)


@register.filter
def in_bold(people: Iterable[dict[str, Any]]) -> SafeString:
    return format_html_join(", ", "<b>{}</b>", ([person["name"]] for person in people))


@register.filter
def first_in_bold(people: list[dict[str, Any]], most: int) -> SafeString:
    names, number = in_bold(people[:most]), len(people) - most
    if number <= 0:
        return names
    words = ngettext("{names} and {number} more", "{names} and {number} more", number)
    return format_html(words, names=names, number=number)


@register.filter
def links_to(rows: Iterable[Model], view: str) -> SafeString:
    """Lists rows for a sentence, each as a link to its page of that view."""
    links = ((reverse(view, args=[row.pk]), row) for row in rows)
    return format_html_join(", ", '<a href="{}">{}</a>', links)


@register.simple_tag
def csrf_cookie_name() -> str:
    return settings.CSRF_COOKIE_NAME
