"""Gives a form the one-time key that `conflicts.views.once` checks. The tag is built in."""

from secrets import token_urlsafe

from django import template
from django.template import Context
from django.template.defaulttags import CsrfTokenNode
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


def new_key() -> str:
    return token_urlsafe(12)


@register.simple_tag
def one_time_key() -> SafeString:
    return format_html('<input type="hidden" name="once" value="{}">', new_key())


@register.simple_tag(takes_context=True)
def csrf_token(context: Context) -> SafeString:
    """Django's hidden field, and the one-time key that `conflicts.views.once` checks."""
    token = CsrfTokenNode().render(context)
    return format_html('{}<input type="hidden" name="once" value="{}">', token, new_key())
