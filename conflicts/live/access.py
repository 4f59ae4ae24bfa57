"""Decides who may open a socket."""

from importlib import import_module

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest

from conflicts.models import Scene, Table
from conflicts.store.tables import token_opens


def is_our_origin(origin: str | None, host: str, secure: bool) -> bool:
    """Accepts a client that names no origin, since it is no browser that a site could borrow."""
    own = f"{'https' if secure else 'http'}://{host}"
    return origin is None or origin.lower() in (own.lower(), settings.TABLETOP_URL)


def table_with(field: str, code: str) -> int | None:
    return Table.objects.filter(**{field: code}).values_list("pk", flat=True).first()


def is_token(credential: str) -> bool:
    return credential.lower().startswith("bearer ")


def runs_scene(credential: str, scene_id: int) -> bool:
    """Takes a script's Authorization header or a GM's session key, and reads its rights afresh."""
    if is_token(credential):
        return token_opens(credential.partition(" ")[2], scene_id)
    if not credential.isalnum():
        return False
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(credential)
    user = get_user(request)
    return user.is_staff and Scene.objects.for_gm(user).filter(pk=scene_id).exists()
