"""Answers the failures that any view can meet in the words and the format of the app's own."""

import logging

from django.db import OperationalError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy as _

from conflicts.commands.seated import Forbidden
from conflicts.models import Progress, Scene, Table

from .answers import refusal, wants_json
from .once import Unanswered

logger = logging.getLogger(__name__)

DELETED_MEANWHILE = (Progress.DoesNotExist, Scene.DoesNotExist, Table.DoesNotExist)
REASONS = {
    400: _("That request could not be read."),
    403: _("That is not allowed. A session needs Django's CSRF token with each command."),
    404: _("There is nothing at that address."),
    405: _("That address does not take this method. Commands are sent with POST."),
}


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Forbidden):
            return refusal(request, str(error), 403)
        if isinstance(error, DELETED_MEANWHILE):
            return refusal(request, _("That has just been deleted."), 404)
        if isinstance(error, Unanswered):
            why = _("That form was sent before, and may have been saved. Reload the page to see.")
            return refusal(request, why, 409)
        if isinstance(error, OperationalError):
            logger.error("The database failed: %s", error)
            why = _("The database is busy or its disk is full. Check whether that was saved.")
            return refusal(request, why, 503)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        is_page = response.get("Content-Type", "").startswith("text/html")
        if response.status_code in REASONS and is_page and wants_json(request):
            response.content = refusal(request, REASONS[response.status_code], 400).content
            response["Content-Type"], response["Content-Length"] = (
                "application/json",
                len(response.content),
            )
        return response
