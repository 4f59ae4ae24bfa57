"""Draws who someone is and what ails them. The words always stand beside the pictures."""

from functools import lru_cache
from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from conflicts.rules.registry import CONDITIONS
from conflicts.screens.emblems import seed_of

register = template.Library()


@register.simple_tag
def face(person: dict[str, Any]) -> SafeString:
    """Draws their portrait, or else the emblem of the name by which this audience knows them."""
    return _face(person.get("portrait"), person["name"])


@lru_cache(maxsize=4096)
def _face(portrait: str | None, name: str) -> SafeString:
    address = f"pictures/{portrait}" if portrait else reverse("emblem", args=[seed_of(name)])
    return format_html('<img class="face" src="{}" alt="" loading="lazy">', address)


@register.simple_tag
def condition_icon(condition: dict[str, Any]) -> SafeString:
    """A wound has one icon, whatever its ring."""
    role = condition["role"] if condition["role"] in CONDITIONS else "other"
    symbol = role.split(" (")[0].replace(" ", "-")
    return format_html(
        '<svg class="sign" aria-hidden="true"><use href="{}#{}"/></svg>',
        static("conditions.svg"),
        symbol,
    )
