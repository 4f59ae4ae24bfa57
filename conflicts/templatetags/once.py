"""Gives a form the one-time key that `conflicts.views.once` checks. The tag is built in."""

from secrets import token_urlsafe

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()


def new_key() -> str:
    return token_urlsafe(12)


@register.simple_tag
def one_time_key() -> SafeString:
    return format_html('<input type="hidden" name="once" value="{}">', new_key())
