"""Who may open a socket."""

from importlib import import_module

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest

from conflicts.models import Scene


def is_our_origin(origin: str | None, host: str, secure: bool) -> bool:
    """A client that names no origin is no browser, so no other site can be borrowing it."""
    own = f"{'https' if secure else 'http'}://{host}"
    return origin is None or origin.lower() in (own.lower(), settings.TABLETOP_URL)


def runs_scene(session_key: str, scene_id: int) -> bool:
    """Reads the session afresh, so that a sign-out or a new password counts."""
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    user = get_user(request)
    return user.is_staff and Scene.objects.for_gm(user).filter(pk=scene_id).exists()
