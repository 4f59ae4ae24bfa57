"""Writes and reads a backup: a zip of a manifest and an SQLite file. Checksums reveal damage."""

import errno
import json
import os
import re
import shutil
import sqlite3
import zipfile
import zlib
from pathlib import Path

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from tabletop import __version__

from . import sqlite
from .errors import BackupError

MANIFEST, DATABASE = "tabletop.json", "tabletop.sqlite3"
NOT_A_BACKUP = gettext_lazy("it is not a Tabletop backup.")
DAMAGED = gettext_lazy("it is damaged or incomplete. Try another copy of it.")
# zipfile has no one error for damage: it depends on which byte is wrong.
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, KeyError)


def pack(database: Path, file: Path) -> None:
    manifest = {"version": __version__, "made": timezone.now().isoformat(timespec="seconds")}
    file.touch(mode=0o600)
    with file.open("wb") as stream:
        with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(MANIFEST, json.dumps(manifest))
            archive.write(database, DATABASE)
        stream.flush()
        os.fsync(stream.fileno())


def is_backup(file: Path) -> bool:
    try:
        with zipfile.ZipFile(file) as archive:
            return MANIFEST in archive.namelist()
    except UNREADABLE:
        return False


def is_whole(file: Path) -> bool:
    """Checks a backup or a bare SQLite file where it lies."""
    try:
        if file.suffix == ".sqlite3":
            return file.stat().st_size > 0 and not sqlite.is_damaged(file)
        with zipfile.ZipFile(file) as archive:
            return {MANIFEST, DATABASE} <= set(archive.namelist()) and not archive.testzip()
    except (*UNREADABLE, sqlite3.Error):
        return False


def unpack(file: Path, database: Path) -> None:
    """Puts the backup's database at a new path. A bare SQLite file is taken too."""
    with file.open("rb") as stream:
        start = stream.read(16)
    if start == sqlite.SIGNATURE:
        if sqlite.is_damaged(file):
            raise BackupError(DAMAGED)
        sqlite.copy(file, database)
    elif start.startswith(b"PK"):
        unzip(file, database)
    else:
        raise BackupError(NOT_A_BACKUP if start else _("it is empty."))


def unzip(file: Path, database: Path) -> None:
    try:
        with zipfile.ZipFile(file) as archive:
            if not {MANIFEST, DATABASE} & set(archive.namelist()):
                raise BackupError(NOT_A_BACKUP)
            refuse_if_newer(str(json.loads(archive.read(MANIFEST))["version"]))
            with archive.open(DATABASE) as packed, database.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
    except (*UNREADABLE, TypeError) as error:
        if getattr(error, "errno", None) == errno.ENOSPC:
            raise
        raise BackupError(DAMAGED) from error
    if sqlite.is_damaged(database):
        raise BackupError(DAMAGED)


def refuse_if_newer(version: str) -> None:
    if numbers(version) > numbers(__version__):
        cause = _("Tabletop {newer} made it, and this is {version}. Upgrade Tabletop first.")
        raise BackupError(cause.format(newer=version, version=__version__))


def numbers(version: str) -> list[int]:
    return [int(part) for part in re.findall(r"\d+", version)[:3]]
