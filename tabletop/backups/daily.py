"""One backup for each of the last days on which Tabletop ran."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from . import copies, sqlite
from .errors import explained
from .repeating import repeated
from .saving import back_up

logger = logging.getLogger(__name__)

DAYS_KEPT = 7
SECONDS_BETWEEN = 3600


@contextmanager
def daily_backups() -> Iterator[None]:
    """Renews today's backup at the start, every hour, and at the end."""
    if sqlite.file_of(connection) is None:
        yield
        return
    renew()
    try:
        with repeated(renew, SECONDS_BETWEEN):
            yield
    finally:
        renew()


def renew() -> None:
    """A failure is no reason to stop the game, and costs none of the earlier backups."""
    try:
        with explained("Today's backup was not made"):
            today = copies.folder() / f"daily-{timezone.now():%Y-%m-%d}.zip"
            back_up(today)
            # Today's is left out of the sorting, in case the clock has been set back.
            others = sorted(set(copies.folder().glob("daily-????-??-??.zip")) - {today})
            for old in others[: 1 - DAYS_KEPT]:
                old.unlink()
    except CommandError as error:
        logger.warning("%s", error)
