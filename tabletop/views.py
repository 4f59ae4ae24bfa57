"""Answers the health check, which is the server's only page."""

import sqlite3

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from conflicts.models import User
from tabletop.backups import damage


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    answering = {"database": database_answers()}
    if settings.REDIS_URL:
        answering["redis"] = redis_answers(settings.REDIS_URL)
    return JsonResponse(answering, status=200 if all(answering.values()) else 503)


def database_answers() -> bool:
    try:
        if not damage.is_sound():
            return False
        User.objects.exists()
    except (DatabaseError, sqlite3.Error):
        return False
    return True


def redis_answers(url: str) -> bool:
    import redis  # Only the hosting extra installs it.

    try:
        with redis.Redis.from_url(url, socket_timeout=2, socket_connect_timeout=2) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False
