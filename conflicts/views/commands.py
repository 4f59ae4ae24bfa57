"""Carries out a command for the GM or a seat: lock, check, compare the revision, apply, store."""

import logging

from django.core.exceptions import NON_FIELD_ERRORS
from django.db import OperationalError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_htmx.http import reswap, retarget

from conflicts.commands import registry, seated
from conflicts.commands.base import Command
from conflicts.rules.events import Question, Refusal
from conflicts.rules.lens import Audience
from conflicts.screens import layout
from conflicts.screens.wording import say
from conflicts.store import history, steps

from . import answers, once

logger = logging.getLogger(__name__)

FORMS = ("application/x-www-form-urlencoded", "multipart/form-data")
NOT_SAVED = gettext_lazy(
    "That was not saved, and nothing has changed: the database is busy or its disk is full. "
    "Try again, or free some space."
)


def attempt(
    request: HttpRequest, scene_id: int, name: str, audience: Audience, route: str
) -> HttpResponse | None:
    """Returns the answer that says why not, or None once the command is stored."""
    if request.content_type not in FORMS and request.body:
        why = _("Send a command's fields as an ordinary form.")
        return answers.refusal(request, why, 400, route)
    is_a_question = False
    try:
        with steps.locked(scene_id) as snapshot:
            if once.is_repeat(request):
                return None
            form = registry.find_in(snapshot.conflict, name, request.POST)
            command = form(snapshot, audience, data=request.POST)
            if command.is_valid():
                command.require_current()
                if command.lens.gm:
                    command.run()
                else:
                    seated.run(command)
                return None
            transaction.set_rollback(True)
        field, why, status = next(iter(command.errors)), command.first_error, 400
        why = why if field == NON_FIELD_ERRORS else f"{field}: {why}"
    except Refusal as refusal:
        why, status = say(refusal.why), 409
        if not (is_a_question := isinstance(refusal, Question)):
            command.add_error(refusal.field if refusal.field in command.fields else None, why)
    except OperationalError as error:
        logger.error("A command was not saved: %s", error)
        return answers.refusal(request, NOT_SAVED, 503, route)
    if answers.wants_json(request):
        return answers.refusal(request, why, status)
    if answers.is_htmx(request):
        came_from_dialog = request.headers.get("HX-Trigger") == "dialog-form"
    else:
        came_from_dialog = bool(command.title)
    if not (came_from_dialog or is_a_question):
        # The error shows beside the control, and needs no field's name.
        return answers.refusal(request, command.first_error, status, route)
    dialog = _dialog(request, command, route, status)
    return reswap(retarget(dialog, "#dialog-body"), "innerHTML")


def open_form(
    request: HttpRequest, scene_id: int, name: str, audience: Audience, route: str
) -> HttpResponse:
    """Returns the command's dialog, or what it would do with the fields as they are so far."""
    snapshot = history.load(scene_id)
    form = registry.find_in(snapshot.conflict, name, request.GET)
    if not form.title:
        raise Http404
    if form.preview_template and "preview" in request.GET:
        command = form(snapshot, audience, data=request.GET)
        return render(request, form.preview_template, {"form": command})
    command = form(snapshot, audience, initial=request.GET.dict())
    if why := command.link_error:
        return answers.refusal(request, why, 400, route)
    return _dialog(request, command, route)


def _dialog(request: HttpRequest, command: Command, route: str, status: int = 200) -> HttpResponse:
    context = layout.arrange(command.snapshot.board(command.lens.audience))
    context |= {"form": command, "route": route}
    return answers.dialog(request, command.template, context, status)
