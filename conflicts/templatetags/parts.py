"""Draws a part of a frame only if what it shows has changed. That saves a tap much CPU."""

from typing import Any

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from conflicts.store.recent import Recent

register = template.Library()

_drawn: Recent[SafeString] = Recent(most=10_000)


@register.simple_tag(takes_context=True)
def part(context: Context, template_name: str, /, **values: Any) -> SafeString:
    """Works like `include ... only`. It is kept under all that it is given, so it cannot leak."""
    assert context.template
    source = context.template.engine.get_template
    if not (shared := context.get("for_parts")):  # It is in no frame that is shared.
        with context.push(values):
            return source(template_name).render(context)

    def draw() -> SafeString:
        given = shared.values | values | {"for_parts": shared}
        return source(template_name).render(context.new(given))

    return _drawn.get_or_make((template_name, shared.key, repr(values)), draw)
