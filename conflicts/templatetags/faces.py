"""Draws who someone is and what ails them. The words always stand beside the pictures."""

from functools import lru_cache
from typing import Any

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from conflicts.rules.registry import GAMES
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
    return _condition_icon(condition["role"])


@lru_cache(maxsize=512)
def _condition_icon(role: str) -> SafeString:
    """Draws the role's symbol from its game's `<game>-conditions.svg`, or else a plain one."""
    sheets = (f"{game.code}-conditions.svg" for game in GAMES if role in game.conditions)
    sheet = next(filter(finders.find, sheets), None)
    # Roles that differ only in their brackets share a symbol.
    symbol = role.split(" (")[0].replace(" ", "-") if sheet else "other"
    address = static(sheet or "conditions.svg")
    return format_html(
        '<svg class="sign" aria-hidden="true"><use href="{}#{}"/></svg>', address, symbol
    )
