"""Draws pies, pips and bars from only the numbers that they are given, so None stays secret."""

from functools import lru_cache
from math import cos, sin, tau

import segno
from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, ngettext

register = template.Library()

MOST_PIPS = 12
RADIUS = 22


@register.simple_tag
@lru_cache(maxsize=512)
def pie(filled: int | None, size: int | None, full: bool) -> SafeString:
    if size is None:
        face = format_html(
            '<circle r="{}" class="{}"/><text y="7">{}</text>',
            RADIUS,
            "on" if full else "unknown",
            ("!" if full else "?") if filled is None else filled,
        )
    else:
        sections = (
            (
                _rim(section / size),
                _rim((section + 1) / size),
                "on" if section < (filled or 0) else "off",
            )
            for section in range(size)
        )
        face = format_html_join(
            "", f'<path d="M0 0L{{}}A{RADIUS} {RADIUS} 0 0 1 {{}}Z" class="{{}}"/>', sections
        )
    return format_html('<svg class="pie" viewBox="-24 -24 48 48" aria-hidden="true">{}</svg>', face)


def _rim(share: float) -> str:
    return f"{RADIUS * sin(share * tau):.1f} {-RADIUS * cos(share * tau):.1f}"


@register.simple_tag
@lru_cache(maxsize=512)
def momentum(gained: int | None, difficulty: int | None) -> SafeString:
    """Draws pips up to the difficulty, a bar if that is large, or an open row if it is secret."""
    if gained is None:
        return SafeString()
    if difficulty is None:
        return _pips("momentum open-ended", min(gained, MOST_PIPS), 0)
    if difficulty > MOST_PIPS:
        return bar(gained, difficulty)
    return _pips("momentum", min(gained, difficulty), difficulty - gained)


@register.simple_tag
@lru_cache(maxsize=512)
def count(value: int | None, most: int | str | None) -> SafeString:
    if value is None:
        return SafeString()
    return format_html('<span class="count"><b>{}</b>{}</span>', value, f"/{most}" if most else "")


@register.simple_tag
def turn_pips(left: int, spent: int) -> SafeString:
    return _turn_pips(left, spent, get_language())


@lru_cache(maxsize=512)
def _turn_pips(left: int, spent: int, language: str) -> SafeString:
    """Takes the active `language` only to keep each language's labels apart in the cache."""
    turns = left + spent
    if not turns:
        return SafeString()
    label = ngettext("{left} of {turns} turns left", "{left} of {turns} turns left", turns)
    return format_html(
        '<span class="turns" role="img" aria-label="{0}" title="{0}">{1}</span>',
        label.format(left=left, turns=turns),
        _pips("", left, spent) if turns <= MOST_PIPS // 2 else f"{left}/{turns}",
    )


def _pips(css: str, on: int, off: int) -> SafeString:
    pips = format_html_join("", '<i class="{}"></i>', [("on",)] * on + [("off",)] * off)
    return format_html('<span class="pips {}" aria-hidden="true">{}</span>', css, pips)


@register.simple_tag
@lru_cache(maxsize=512)
def bar(value: int | None, most: int | None) -> SafeString:
    if value is None or not most:
        return SafeString()
    return format_html(
        '<svg class="bar" aria-hidden="true"><rect width="{}%" height="100%"/></svg>',
        min(100, round(100 * value / most)),
    )


@register.simple_tag
def qr_code(url: str, title: str) -> SafeString:
    code = segno.make(url, error="m", micro=False)
    return mark_safe(
        code.svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr", title=str(title))
    )
