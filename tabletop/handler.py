"""Answers Django's pages with a few lasting threads. Its own handler starts one a request."""

import asyncio
from contextlib import closing
from http import HTTPStatus
from typing import Any

from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from conflicts.live.workers import Busy, Workers
from conflicts.views.answers import refusal

from .gate import answer

# A poll is soon made again, so it gives up first, and never holds up a command.
POLLS = Workers("polls", threads=1, patience=0.5)
MOST_POLLS = 16  # at a time. The rest are refused before they cost anything.
REQUESTS = Workers("requests", threads=6, patience=6)
# Files take seconds and much memory. They queue here, where waiting takes no thread from a tap.
UPLOADS = Workers("uploads", threads=1, patience=120)


class HandBackUpload(HttpResponse):
    """Stands for the answer to an upload that has yet to be read."""


class UploadsMiddleware(MiddlewareMixin):
    """Hands an upload back to `Handler`. It comes last, when the request's form has been parsed."""

    def process_view(self, request: HttpRequest, *view: Any) -> HttpResponse | None:
        if request.method != "POST" or not getattr(request, "must_be_quick", False):
            return None
        # A roster may be pasted, and its preview carries it along in a field.
        route = request.resolver_match and request.resolver_match.url_name
        return HandBackUpload() if request.FILES or route == "conflicts_character_import" else None


class Handler(ASGIHandler):
    def __init__(self) -> None:
        # Every view is synchronous, so the middleware runs in the view's thread.
        self.load_middleware(is_async=False)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if b"x-live-poll" in dict(scope["headers"]):
            # Those that waited out a stall have hung up, which the loop needs a moment to notice.
            await asyncio.sleep(0.005)
            if POLLS.jobs >= MOST_POLLS:
                await answer(send, HTTPStatus.SERVICE_UNAVAILABLE, "")
                return
        await self.handle(scope, receive, send)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        """Skips Django's two visits to a thread, which only close connections that we keep."""
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            request, unreadable = self.create_request(scope, body)
            response = await self.run_get_response(request) if request else unreadable
            assert response is not None
            with closing(response):
                await self.send_response(response, send)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        is_poll = "X-Live-Poll" in request.headers
        try:
            response = await self.answer_on(POLLS if is_poll else REQUESTS, request)
            if isinstance(response, HandBackUpload):
                response = await self.answer_on(UPLOADS, request)
        except Busy:
            with translation.override(translation.get_language_from_request(request)):
                why = _("The server is too busy, so that was not done. Try again.")
                response = refusal(request, why, 503)
            response["Retry-After"] = "2"
        if is_poll:
            # Or the fault that leaves a socket half open would swallow the next poll as well.
            response["Connection"] = "close"
        return response

    async def answer_on(self, workers: Workers, request: HttpRequest) -> HttpResponseBase:
        request.must_be_quick = workers is not UPLOADS  # type: ignore[attr-defined]
        return await workers.run(self.get_response, request)
