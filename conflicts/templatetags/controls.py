"""Controls that are plain forms and links, which htmx improves on."""

from typing import Any

from django import template
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from conflicts.commands import COMMANDS

register = template.Library()


@register.simple_block_tag(takes_context=True)
def command(context: Context, content: SafeString, name: str, /, **fields: Any) -> SafeString:
    """A form round its content that posts the command `name`, with `fields` hidden in it.

    `id` and `css` belong to the form itself. With `repeats`, a tap counts even while the one
    before is on its way. A frame has no CSRF token: the script adds it.
    """
    attributes = {
        "id": fields.pop("id", None),
        "class": fields.pop("css", None),
        "hx-sync": "this:queue all" if fields.pop("repeats", False) else "this:drop",
    }
    if name in COMMANDS and COMMANDS[name].guarded:
        fields["revision"], attributes["data-guarded"] = context["board"]["revision"], "true"
    fields = {
        **fields.pop("fields", {}),
        **fields,
        "csrfmiddlewaretoken": context.get("csrf") or None,
    }
    return format_html(
        '<form method="post" action="{0}{1}/" hx-post="{0}{1}/"{2}>{3}{4}</form>',
        context["route"],
        name,
        format_html_join("", ' {}="{}"', (pair for pair in attributes.items() if pair[1])),
        format_html_join(
            "",
            '<input type="hidden" name="{}" value="{}">',
            (pair for pair in fields.items() if pair[1] is not None),
        ),
        content,
    )


@register.simple_tag
def dialog(url: str, /, *more: str, **query: Any) -> SafeString:
    """The attributes of a link to a page that opens over this one, where scripts run."""
    url += "".join(f"{part}/" for part in more)
    if query := {**query.pop("fields", {}), **{name: text for name, text in query.items() if text}}:
        url += f"?{urlencode(query)}"
    return format_html('href="{0}" hx-get="{0}" hx-target="#dialog-body" hx-swap="innerHTML"', url)


@register.filter
def named(key: str, names: dict[str, str]) -> str:
    return names.get(key, "")
