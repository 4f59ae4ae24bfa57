"""Empties SQLite's write-ahead log into the database, at moments when nobody can write.

SQLite up to 3.51.2 can lose a commit that starts the log anew while another connection begins a
checkpoint: https://sqlite.org/wal.html#walresetbug. Its automatic checkpoints run after the write
lock is given up, so they are switched off, and these hold that lock throughout. The one that the
last connection makes as it closes is safe too, since it has the file to itself.
"""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from django.db import connection

from tabletop.environment import LOG_BYTES

from . import sqlite
from .repeating import repeated

logger = logging.getLogger(__name__)

SECONDS_BETWEEN = 5


@contextmanager
def log_kept_short() -> Iterator[None]:
    if (file := sqlite.file_of(connection)) is None:
        yield
        return
    with repeated(partial(checkpoint_if_due, file), SECONDS_BETWEEN):
        yield


def checkpoint_if_due(file: Path) -> None:
    """A failure loses nothing: the commits stay in the log until the next try."""
    try:
        if Path(f"{file.resolve()}-wal").stat().st_size > LOG_BYTES:
            checkpoint(file)
    except (OSError, sqlite3.Error) as error:
        logger.warning("The database's log was not emptied: %s", error)


def checkpoint(file: Path) -> None:
    # The modes that take the write lock themselves go ahead without it when it is busy.
    with sqlite.held_open(file) as guard, sqlite.held_open(file) as copier:
        copier.execute("PRAGMA fullfsync=ON")
        guard.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
