"""A form that is sent twice acts once. Pages give each form a one-time key; scripts need none."""

from collections.abc import Callable
from datetime import timedelta
from functools import wraps
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac

from conflicts.models import Submission

View = Callable[..., HttpResponse]

MEMORY = timedelta(days=7)


def is_repeat(request: HttpRequest) -> bool:
    """Ask in the transaction that acts, so that a form which fails can be sent again."""
    return bool(request.POST.get("once")) and _record(request)[1]


def _record(request: HttpRequest) -> tuple[Submission, bool]:
    """Also says whether it was there before. A twin that is still on its way is waited for."""
    submission, is_new = Submission.objects.get_or_create(fingerprint=_fingerprint(request))
    Submission.objects.filter(sent_at__lt=submission.sent_at - MEMORY).delete()
    return submission, not is_new


def safe_to_repeat(view: View) -> View:
    """For a view that redirects when it has acted. A repeat is sent to the same place."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **route: Any) -> HttpResponse:
        if not request.POST.get("once"):
            return view(request, *args, **route)
        with transaction.atomic():
            submission, was_there = _record(request)
            if was_there:
                return HttpResponseRedirect(submission.led_to)
            response = view(request, *args, **route)
            if isinstance(response, HttpResponseRedirect):
                submission.led_to = response.url
                submission.save()
            else:
                submission.delete()
            return response

    return guarded


def _fingerprint(request: HttpRequest) -> str:
    """With all that was sent, so that a page which is gone back to and changed is a new form."""
    fields = sorted(pair for pair in request.POST.lists() if pair[0] != "csrfmiddlewaretoken")
    files = [(file.name, file.size) for _, files in request.FILES.lists() for file in files]
    sent = ascii([request.user.pk, request.get_full_path(), fields, files])
    return salted_hmac(__name__, sent, algorithm="sha256").hexdigest()
