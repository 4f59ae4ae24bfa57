"""Knows which phones are at a table. Asking never waits: workers swap notes in the background."""

import json
import logging
import time
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from threading import Lock
from typing import Any
from uuid import uuid4

from django.conf import settings

logger = logging.getLogger(__name__)

LIFETIME = 6  # seconds that a report counts for, unless it is made again
SHARED = "tabletop.presence"  # a hash in Redis, with a field for each worker
THIS_WORKER = uuid4().hex


@dataclass(frozen=True)
class Presence:
    digests: frozenset[str] = frozenset()
    unnamed: int = 0  # sockets that brought no cookie

    @property
    def phones(self) -> int:
        return len(self.digests) + self.unnamed

    @classmethod
    def of_all(cls, reports: list["Presence"]) -> "Presence":
        digests = frozenset().union(*(report.digests for report in reports))
        return cls(digests, sum(report.unnamed for report in reports))


class Reports:
    """Holds what each reporter last said of each table, and when that lapses."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._tables: dict[int, dict[str, tuple[float, Presence]]] = defaultdict(dict)

    def add(self, table_id: int, reporter: str, present: Presence) -> None:
        with self._lock:
            self._tables[table_id][reporter] = time.time() + LIFETIME, present

    def at(self, table_id: int) -> list[Presence]:
        with self._lock:
            reports, now = self._tables.pop(table_id, {}), time.time()
            if fresh := {who: report for who, report in reports.items() if report[0] > now}:
                self._tables[table_id] = fresh
            return [present for _lapses, present in fresh.values()]

    def by_table(self) -> dict[int, Presence]:
        return {table_id: Presence.of_all(self.at(table_id)) for table_id in list(self._tables)}

    def clear(self) -> None:
        self._tables.clear()


here, elsewhere = Reports(), Reports()


def at(table_id: int) -> Presence:
    return Presence.of_all(here.at(table_id) + elsewhere.at(table_id))


def polled(table_id: int, phone_digest: str) -> None:
    if phone_digest:
        here.add(table_id, phone_digest, Presence(frozenset([phone_digest])))


def share() -> None:
    """Tells the other workers who is here, and learns who is with them. It may wait for Redis."""
    own = [(table, list(each.digests), each.unnamed) for table, each in here.by_table().items()]
    try:
        redis = _redis(settings.REDIS_URL)
        redis.hset(SHARED, THIS_WORKER, json.dumps([time.time() + LIFETIME, own]))
        for worker, notes in redis.hgetall(SHARED).items():
            lapses, tables = json.loads(notes)
            if lapses < time.time():
                redis.hdel(SHARED, worker)
            elif worker != THIS_WORKER:
                for table_id, digests, unnamed in tables:
                    elsewhere.add(table_id, worker, Presence(frozenset(digests), unnamed))
    except Exception as error:  # Play goes on while Redis is away.
        logger.info("Cannot share who is connected: %s", error)


@cache
def _redis(url: str) -> Any:
    from redis import Redis  # Only the hosting extra installs it.

    return Redis.from_url(url, decode_responses=True, socket_timeout=1, socket_connect_timeout=1)
