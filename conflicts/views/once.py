"""A form that is sent twice acts once. Pages give each form a one-time key; scripts need none."""

import hashlib
import time
from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.core.files import File
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac

from conflicts.models import Submission

View = Callable[..., HttpResponse]

MEMORY = timedelta(days=7)
PATIENCE, PAUSE = 10, 0.05  # seconds that a form waits for its twin, and between looks


class Unanswered(Exception):
    """The same form is still being acted on, or the server stopped while it was."""


def is_repeat(request: HttpRequest) -> bool:
    """Records the form. Call it in the transaction that acts, so a failed one can be resent."""
    return bool(request.POST.get("once")) and _record(request)[1]


def _record(request: HttpRequest) -> tuple[Submission, bool]:
    """Returns the record of this form, and whether it was there before."""
    submission, is_new = Submission.objects.get_or_create(fingerprint=_fingerprint(request))
    if is_new:
        Submission.objects.filter(sent_at__lt=submission.sent_at - MEMORY).delete()
    return submission, not is_new


def safe_to_repeat(view: View) -> View:
    """Guards a view that redirects when it has acted. A repeat is sent to the same place.

    The form is recorded before the view runs, and no transaction is open meanwhile: on SQLite
    that would keep every table waiting. So the view itself must make its writes all or nothing.
    """

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **route: Any) -> HttpResponse:
        if not request.POST.get("once"):
            return view(request, *args, **route)
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            submission, was_there = _record(request)
            if not was_there:
                return _act(submission, lambda: view(request, *args, **route))
            if submission.led_to:
                return HttpResponseRedirect(submission.led_to)
            time.sleep(PAUSE)
        raise Unanswered

    return guarded


def _act(submission: Submission, answer: Callable[[], HttpResponse]) -> HttpResponse:
    """Notes where the form led. One that led nowhere is forgotten, so it can be sent again."""
    try:
        response = answer()
        if isinstance(response, HttpResponseRedirect):
            submission.led_to = response.url
        return response
    finally:
        if submission.led_to:
            submission.save()
        else:
            submission.delete()


def _fingerprint(request: HttpRequest) -> str:
    """Covers all that was sent, so that a page which is gone back to and changed is a new form."""
    fields = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    files = [(file.name, _digest(file)) for _, files in request.FILES.lists() for file in files]
    sent = ascii([request.user.pk, request.get_full_path(), fields, files])
    return salted_hmac(__name__, sent, algorithm="sha256").hexdigest()


def _digest(file: "File[bytes]") -> str:
    digest = hashlib.sha256()
    for chunk in file.chunks():
        digest.update(chunk)
    file.seek(0)
    return digest.hexdigest()
