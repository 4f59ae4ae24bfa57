"""Looks after an SQLite database while `play` runs: its log, its disk space and its copies."""

import logging
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Event, Thread

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.utils import timezone

from tabletop.environment import LOG_BYTES

from . import sqlite
from .errors import explained
from .saving import back_up, copies_folder

logger = logging.getLogger(__name__)

RESERVE = 2**18  # bytes
SECONDS_BETWEEN_CHECKPOINTS, SECONDS_BETWEEN_BACKUPS = 5, 3600
NEWEST_KEPT, DAYS_KEPT = 12, 7


@contextmanager
def kept_readable(file: Path) -> Iterator[None]:
    """Holds a connection open, so that a full disk stops only writes.

    Even to read, SQLite needs a small index file, which it deletes with its last connection.
    """
    keep_or_spend_reserve()
    connection.ensure_connection()  # A new file gets its write-ahead log here.
    with sqlite.held_open(file):
        yield


def keep_or_spend_reserve() -> None:
    """Sets room aside while there is plenty, for the day when a start finds none."""
    reserve = settings.DATA_DIR / "reserve"
    free = shutil.disk_usage(settings.DATA_DIR).free
    if free < RESERVE:
        reserve.unlink(missing_ok=True)
    elif free > 4 * RESERVE and not reserve.exists():
        with suppress(OSError):
            reserve.write_bytes(os.urandom(RESERVE))  # Some disks store zeros in no room at all.


@contextmanager
def chores(file: Path) -> Iterator[None]:
    """Keeps the log short, and makes a backup at the start, every hour and at the end."""
    with _repeated(partial(checkpoint_if_due, file), SECONDS_BETWEEN_CHECKPOINTS):
        make_a_daily_backup()
        try:
            with _repeated(make_a_daily_backup, SECONDS_BETWEEN_BACKUPS):
                yield
        finally:
            make_a_daily_backup()


def make_a_daily_backup() -> None:
    """Adds a backup, and only then deletes the oldest. A failure is no reason to stop the game."""
    try:
        with explained("Today's backup was not made"):
            back_up(new := copies_folder() / f"daily-{timezone.now():%Y-%m-%dT%H%M%S}.zip")
            # The new one goes last, in case the clock has been set back.
            files = [*sorted(set(copies_folder().glob("daily-????-??-??[.T]*")) - {new}), new]
            last_of_each_day = {file.name[: len("daily-YYYY-MM-DD")]: file for file in files}
            kept = {*files[-NEWEST_KEPT:], *list(last_of_each_day.values())[-DAYS_KEPT:]}
            for old in set(files) - kept:
                old.unlink()
    except CommandError as error:
        logger.warning("%s", error)


def checkpoint_if_due(file: Path) -> None:
    """Empties a long log. If that fails, the commits stay in the log until the next try."""
    try:
        if Path(f"{file.resolve()}-wal").stat().st_size > LOG_BYTES:
            checkpoint(file)
    except (OSError, sqlite3.Error) as error:
        logger.warning("The database's log was not emptied: %s", error)


def checkpoint(file: Path) -> None:
    """Empties the write-ahead log into the database, while nobody can write.

    SQLite up to 3.51.2 can lose a commit that starts the log anew while another connection begins
    a checkpoint: https://sqlite.org/wal.html#walresetbug. Its automatic checkpoints run after the
    write lock is given up, so they are switched off. The one that the last connection makes as it
    closes is safe, since it has the file to itself.
    """
    # The modes that take the write lock themselves go ahead without it when it is busy.
    with sqlite.held_open(file) as guard, sqlite.held_open(file) as copier:
        copier.execute("PRAGMA fullfsync=ON")
        guard.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()


@contextmanager
def _repeated(chore: Callable[[], None], seconds_between: float) -> Iterator[None]:
    """Repeats the chore in a thread while the block runs, and waits for one that is under way."""
    stopping = Event()

    def repeat() -> None:
        while not stopping.wait(seconds_between):
            chore()

    thread = Thread(target=repeat, daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join()
