"""Short labels for the GM's screens."""

from collections.abc import Iterable
from typing import Any

from django import template
from django.conf import settings
from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from conflicts.commands import COMMANDS
from conflicts.commands.checks import Check
from conflicts.models import choices

register = template.Library()

SECRECY = {
    "progress": "total secret",
    "name": "numbers secret",
    "alias": "alias",
    "nothing": "secret",
}
UNTIL = {
    "turn-start": "until the next turn of {} begins",
    "turn-end": "until the next turn of {} ends",
    "round-end": "until the round ends",
    "scene-end": "until the scene ends",
    "": "until removed",
}


@register.filter
def secrecy(shown: str) -> str:
    return SECRECY.get(shown, "")


@register.filter
def objective_kind(kind: str) -> str:
    return str(choices.objective_kinds()[kind])


@register.filter
def lasting(condition: dict[str, Any], names: dict[str, str]) -> str:
    return UNTIL[condition["until"]].format(names.get(condition["anchor"]))


@register.filter
def summary(check: dict[str, Any], names: dict[str, str]) -> str:
    """A check that a player sent, in a line."""
    command = COMMANDS[check["command"]]
    assert issubclass(command, Check)
    return command.summary_of(check["fields"], names)


@register.filter
def links_to(rows: Iterable[Model], view: str) -> SafeString:
    """A list of rows to put in a sentence, each a link to its page of that view."""
    links = ((reverse(view, args=[row.pk]), row) for row in rows)
    return format_html_join(", ", '<a href="{}">{}</a>', links)


@register.simple_tag
def csrf_cookie_name() -> str:
    return settings.CSRF_COOKIE_NAME
