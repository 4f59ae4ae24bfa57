"""Answers a request in one of three ways: JSON for a script, a partial for htmx, or a page."""

from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django_htmx.http import HttpResponseClientRedirect
from django_stubs_ext import StrOrPromise

from .once import View


def wants_json(request: HttpRequest) -> bool:
    try:
        offered = [each.sub_type.lower() for each in request.accepted_types]
    except (ValueError, LookupError):  # Django's parser trips on some malformed parameters.
        return False
    return next((each for each in offered if each in ("html", "json")), None) == "json"


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def has_a_socket(request: HttpRequest) -> bool:
    """Says whether a socket brings the page its frame, so that a command's answer need not."""
    return is_htmx(request) and "X-Live-Socket" in request.headers


def json(content: dict[str, Any], status: int = 200) -> JsonResponse:
    return JsonResponse(content, status=status, json_dumps_params={"ensure_ascii": False})


def attachment(text: str, content_type: str, file_name: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, file_name)}
    return HttpResponse(text, f"{content_type}; charset=utf-8", headers=headers)


def refusal(request: HttpRequest, why: StrOrPromise, status: int, back: str = "") -> HttpResponse:
    if wants_json(request):
        return json({"refused": why}, status)
    template = "forms/refusal.html" if is_htmx(request) else "forms/refused_page.html"
    return render(request, template, {"why": why, "back": back}, status=status)


def dialog(
    request: HttpRequest, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    """Draws a dialog over the page that asked for it or, without scripts, as a page of its own."""
    if is_htmx(request):
        return render(request, template, context | {"shell": "forms/dialog.html"}, status=status)
    page = {"shell": "forms/dialog_page.html", "csrf": get_token(request)}
    return render(request, template, context | page, status=status)


def leaves_the_page(view: View) -> View:
    """Makes the browser follow the view's redirect, which htmx would follow out of sight."""

    @wraps(view)
    def leaving(request: HttpRequest, **route: Any) -> HttpResponse:
        response = view(request, **route)
        if is_htmx(request) and isinstance(response, HttpResponseRedirect):
            return HttpResponseClientRedirect(response.url)
        return response

    return leaving
