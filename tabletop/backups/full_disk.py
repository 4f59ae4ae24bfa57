"""Even to read, SQLite needs a small index file, which it deletes with its last connection."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.db import connection

from . import sqlite

RESERVE = 2**18


@contextmanager
def kept_readable() -> Iterator[None]:
    """One idle connection keeps the index file in being, so that a full disk stops only writes."""
    if (file := sqlite.file_of(connection)) is None:
        yield
        return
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
