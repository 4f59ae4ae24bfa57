"""Carries out a command for the GM or a seat: lock, check, compare the revision, apply, store."""

import logging
from collections.abc import Callable
from typing import Any

from django.db import OperationalError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_htmx.http import reswap, retarget

from conflicts.commands import Command
from conflicts.rules.events import Refusal
from conflicts.rules.lens import Audience
from conflicts.screens import layout
from conflicts.screens.wording import say
from conflicts.store import steps
from conflicts.store.history import Snapshot

from . import answers, once

logger = logging.getLogger(__name__)

FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")
NOT_SAVED = gettext_lazy(
    "That was not saved, and nothing has changed: the database is busy or its disk is full. "
    "Try again, or free some space."
)


def attempt(
    request: HttpRequest,
    scene_id: int,
    command_class: type[Command],
    audience: Audience,
    route: str,
    run: Callable[[Command], None] = lambda command: command.run(),
) -> HttpResponse | None:
    """Gives the answer that says why not, or None once the command is stored."""
    if request.content_type not in FORMS and request.body:
        return answers.refusal(
            request, _("Send a command's fields as an ordinary form."), 400, route
        )
    try:
        with steps.locked(scene_id) as snapshot:
            if once.is_repeat(request):
                return None
            command = command_class(snapshot, audience, data=request.POST)
            if command.is_valid():
                command.require_current()
                run(command)
                return None
            transaction.set_rollback(True)
        why, status = command.fault, 400
    except Refusal as refusal:
        why, status = say(refusal.why), 409
        command.add_error(refusal.field if refusal.field in command.fields else None, why)
    except OperationalError as error:
        logger.error("A command was not saved: %s", error)
        return answers.refusal(request, NOT_SAVED, 503, route)
    if answers.wants_json(request):
        return answers.refusal(request, why, status)
    if not _came_from_dialog(request, command):
        return answers.refusal(request, command.fault_in_words, status, route)
    return reswap(
        retarget(form_dialog(request, command, route, status), "#dialog-body"), "innerHTML"
    )


def open_form(
    request: HttpRequest,
    command_class: type[Command],
    snapshot: Snapshot,
    audience: Audience,
    route: str,
) -> HttpResponse:
    """The command's dialog, or what it would do with the fields as they are so far."""
    if not command_class.title:
        raise Http404
    if command_class.preview_template and "preview" in request.GET:
        return render(
            request,
            command_class.preview_template,
            {"form": command_class(snapshot, audience, data=request.GET)},
        )
    command = command_class(snapshot, audience, initial=request.GET.dict())
    if command.wrong_key:
        return answers.refusal(request, command.wrong_key, 400, route)
    return form_dialog(request, command, route)


def form_dialog(
    request: HttpRequest, command: Command, route: str, status: int = 200
) -> HttpResponse:
    context: dict[str, Any] = layout.arrange(command.snapshot.board(command.lens.audience))
    return answers.dialog(
        request, command.template, context | {"form": command, "route": route}, status
    )


def _came_from_dialog(request: HttpRequest, command: Command) -> bool:
    """Whether to show the form again, with what was typed in it."""
    if answers.is_htmx(request):
        return request.headers.get("HX-Trigger") == "dialog-form"
    return bool(command.title)
