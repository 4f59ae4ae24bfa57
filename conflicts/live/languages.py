"""Finds the language of a socket or a request that Django's middleware never sees."""

from collections.abc import Mapping

from django.http import HttpRequest, parse_cookie
from django.utils.translation import get_language_from_request


def language_for(headers: Mapping[bytes, bytes], asked_for: str = "") -> str:
    """Returns the browser's choice as for a page, or else what it asks for, or else English."""
    request = HttpRequest()
    request.COOKIES = parse_cookie(headers.get(b"cookie", b"").decode("latin-1"))
    accepted = headers.get(b"accept-language", b"").decode("latin-1")
    request.META["HTTP_ACCEPT_LANGUAGE"] = asked_for or accepted
    return get_language_from_request(request)
