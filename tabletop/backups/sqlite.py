"""Opens, checks, copies and moves whole SQLite files."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import ConnectionHandler
from django.utils.translation import gettext as _

from tabletop.environment import SQLITE

from .errors import BackupError

SIGNATURE = b"SQLite format 3\0"
NO_ROOM_FOR_INDEX = (sqlite3.SQLITE_IOERR_SHMOPEN, sqlite3.SQLITE_IOERR_SHMSIZE)


def file_of(database: BaseDatabaseWrapper) -> Path | None:
    return Path(database.settings_dict["NAME"]) if database.vendor == "sqlite" else None


def uri(file: Path, options: str) -> str:
    return f"file:{quote(bytes(file), safe='')}?{options}"


@contextmanager
def held_open(file: Path) -> Iterator[sqlite3.Connection]:
    """Connects to the file, and never makes one that is missing."""
    with closing(sqlite3.connect(uri(file, "mode=rw"), uri=True)) as database:
        database.execute("PRAGMA schema_version").fetchall()
        yield database


@contextmanager
def reading(file: Path) -> Iterator[sqlite3.Connection]:
    """Connects even on a full disk, which has no room for the index that connections share."""
    with ExitStack() as stack:
        try:
            database = stack.enter_context(held_open(file))
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode not in NO_ROOM_FOR_INDEX:
                raise
            database = stack.enter_context(closing(sqlite3.connect(file, uri=True)))
            database.execute("PRAGMA locking_mode=EXCLUSIVE")  # Keeps the index in memory.
        database.execute("PRAGMA temp_store=MEMORY")
        yield database


def snapshot(source: Path, target: Path) -> None:
    """Writes a compact copy as of one moment, without what was deleted."""
    with reading(source) as database:
        database.execute("VACUUM INTO ?", [uri(target, "nolock=1")])


def copy(source: Path, target: Path) -> None:
    """Copies all or nothing, and as of one moment, even while a server uses either file."""

    def give_up_if_locked(status: int, remaining: int, total: int) -> None:
        # Each try has already waited five seconds, and Python would go on trying for ever.
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise BackupError(_("another program keeps the database locked."))

    target.touch(mode=0o600)
    with reading(source) as reader, closing(sqlite3.connect(target)) as writer:
        reader.backup(writer, progress=give_up_if_locked)


def is_damaged(file: Path) -> bool:
    try:
        with reading(file) as database:
            return database.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            return True
        raise


def move(file: Path, target: Path) -> None:
    """Moves the write-ahead log too, since it may hold the latest commands."""
    for suffix in ("", "-wal", "-shm"):
        if (part := Path(f"{file}{suffix}")).exists():
            shutil.move(part, f"{target}{suffix}")


@contextmanager
def opened(file: Path, options: str = "") -> Iterator[BaseDatabaseWrapper]:
    """Opens the file as a second database, which the ORM and migrations can use."""
    alias = str(file)
    wanted = {"default": {}, alias: {"ENGINE": SQLITE, "NAME": uri(file, options)}}
    database = connections[alias] = ConnectionHandler(wanted)[alias]
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
