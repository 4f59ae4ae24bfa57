"""SQLite files, handled whole."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler
from django.utils.translation import gettext as _

from tabletop.environment import SQLITE

from .errors import BackupError

SIGNATURE = b"SQLite format 3\0"


def file_of(database: BaseDatabaseWrapper) -> Path | None:
    return Path(database.settings_dict["NAME"]) if database.vendor == "sqlite" else None


def copy(source: Path, target: Path) -> None:
    """All or nothing, and as of one moment, even while a server uses either file."""

    def give_up_if_locked(status: int, remaining: int, total: int) -> None:
        # Each try has already waited five seconds, and Python would go on trying for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise BackupError(_("another program keeps the database locked."))

    target.touch(mode=0o600)
    with closing(sqlite3.connect(source)) as reader, closing(sqlite3.connect(target)) as writer:
        reader.backup(writer, progress=give_up_if_locked)


def is_damaged(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file)) as database:
            return bool(database.execute("PRAGMA integrity_check").fetchone() != ("ok",))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return True
        raise


def move(file: Path, target: Path) -> None:
    """The write-ahead log goes along, since it may hold the latest commands."""
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{file}{suffix}")).exists():
            shutil.move(part, f"{target}{suffix}")


@contextmanager
def opened(file: Path) -> Iterator[BaseDatabaseWrapper]:
    """The file as a second database, which the ORM and migrations can use."""
    alias = str(file)
    wanted = {"default": {}, alias: {"ENGINE": SQLITE, "NAME": file}}
    database = connections[alias] = ConnectionHandler(wanted)[alias]
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
