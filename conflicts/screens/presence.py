"""Which phones are at a table. It is kept in a cache, which several workers share through Redis."""

import logging
import time
from dataclasses import dataclass
from functools import cache
from threading import Lock

from django.conf import settings
from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

logger = logging.getLogger(__name__)

LIFETIME = 6  # seconds that a report counts for, unless it is made again


@dataclass(frozen=True)
class Presence:
    digests: frozenset[str] = frozenset()
    unnamed: int = 0  # sockets that brought no cookie

    @property
    def phones(self) -> int:
        return len(self.digests) + self.unnamed


# By who made the report, a hub or a polling phone: when it lapses, and what it says.
Reports = dict[str, tuple[float, Presence]]

_writing = Lock()


def at(table_id: int) -> Presence:
    reports = [report for _, report in _read(table_id).values()]
    return Presence(
        frozenset().union(*(report.digests for report in reports)),
        sum(report.unnamed for report in reports),
    )


def polled(table_id: int, phone_digest: str) -> None:
    if phone_digest:
        report(table_id, phone_digest, Presence(frozenset([phone_digest])))


def report(table_id: int, reporter: str, present: Presence) -> None:
    """Of two workers that write at once, one is lost. Its next report, within a second, is not."""
    with _writing:
        reports = _read(table_id) | {reporter: (time.time() + LIFETIME, present)}
        try:
            _store().set(str(table_id), reports, LIFETIME)
        except Exception as error:
            logger.info("Cannot note who is connected: %s", error)


def _read(table_id: int) -> Reports:
    try:
        reports: Reports = _store().get(str(table_id), {})
    except Exception as error:  # Play goes on while Redis is away.
        logger.info("Cannot tell who is connected: %s", error)
        return {}
    now = time.time()
    return {reporter: report for reporter, report in reports.items() if report[0] > now}


@cache
def _store() -> BaseCache:
    if not settings.REDIS_URL:
        return LocMemCache("presence", {})
    options = {"socket_connect_timeout": 0.2, "socket_timeout": 0.2}
    return RedisCache(settings.REDIS_URL, {"KEY_PREFIX": "tabletop.presence", "OPTIONS": options})
