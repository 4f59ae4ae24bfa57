"""Checks a request's host and size, before Django or a socket sees it."""

import ipaddress
import socket
from http import HTTPStatus
from urllib.parse import urlsplit

from asgiref.typing import (
    ASGI3Application,
    ASGIReceiveCallable,
    ASGISendCallable,
    Scope,
)
from django.conf import settings
from django.http.request import split_domain_port
from django.utils import translation
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.live.languages import language_for

UNKNOWN_HOST = _(
    "Tabletop does not answer to this name. "
    "Open it by its IP address, or set TABLETOP_URL to the address that you use."
)


def is_our_host(header: str) -> bool:
    """Accepts only names that no other site can point at this machine (DNS rebinding)."""
    name, _port = split_domain_port(header)
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return bool(name) and name in our_names()
    return True


def our_names() -> set[str | None]:
    machine = socket.gethostname().lower()
    short = machine.partition(".")[0]
    public = urlsplit(settings.TABLETOP_URL or "").hostname
    return {"localhost", machine, short, f"{short}.local", public}


def refusal(headers: dict[bytes, bytes]) -> tuple[HTTPStatus, StrOrPromise] | None:
    if not is_our_host(headers.get(b"host", b"").decode("latin-1")):
        return HTTPStatus.BAD_REQUEST, UNKNOWN_HOST
    # Django stores a whole body before it looks at its size, and reads no form without a length.
    if b"transfer-encoding" in headers:
        return HTTPStatus.LENGTH_REQUIRED, _("Send the request with a Content-Length header.")
    if int(headers.get(b"content-length", 0)) > settings.MAX_REQUEST_SIZE:
        advice = format_lazy(
            _("Send at most {limit} MB at a time."), limit=settings.MAX_REQUEST_SIZE // 2**20
        )
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, advice
    return None


class Gate:
    def __init__(self, application: ASGI3Application) -> None:
        self.application = application

    async def __call__(
        self, scope: Scope, receive: ASGIReceiveCallable, send: ASGISendCallable
    ) -> None:
        if scope["type"] == "lifespan" or not (refused := refusal(dict(scope["headers"]))):
            await self.application(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008, "reason": None})
        else:
            status, why = refused
            with translation.override(language_for(dict(scope["headers"]))):
                await answer(send, status, str(why))


async def answer(send: ASGISendCallable, status: HTTPStatus, text: str) -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send(
        {"type": "http.response.start", "status": status, "headers": headers, "trailers": False}
    )
    await send({"type": "http.response.body", "body": text.encode(), "more_body": False})
