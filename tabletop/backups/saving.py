"""Makes a backup, on request or before something that could go wrong."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from . import archive, schema, sqlite
from .errors import BackupError

NO_DATA = gettext_lazy("there is no data here yet. Check TABLETOP_DATA_DIR and DATABASE_URL.")
SCRATCH_PREFIX = ".tabletop-unfinished-"


def back_up(file: Path, *, overwrite: bool = False) -> Path | None:
    """Returns where the earlier backup of that name was put, if there was one.

    Only the disk that the file is on is written to, and the file itself only at the very end.
    """
    is_taken = file.exists() and file.stat().st_size
    if is_taken and not archive.is_backup(file):
        raise BackupError(
            _("something other than a Tabletop backup is there. Choose another name.")
        )
    with scratch_folder(file.parent) as scratch:
        take_snapshot(snapshot := scratch / archive.DATABASE)
        archive.pack(snapshot, draft := scratch / "draft.zip")
        kept = file.rename(dated(file)) if is_taken and not overwrite else None
        draft.replace(file)
    return kept


def copies_folder() -> Path:
    """Returns the folder of the copies that Tabletop makes by itself."""
    (path := settings.DATA_DIR / "backups").mkdir(mode=0o700, exist_ok=True)
    return path


def dated(file: Path) -> Path:
    """Returns a name that is free, such as friday-2030-01-31-1.zip for friday.zip."""
    names = (file.with_stem(f"{file.stem}-{timezone.now():%Y-%m-%d}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Makes a folder for work on a copy of the data, which must stay out of the temp folder."""
    # Each is named after its process, so that those of killed ones can be cleared away.
    for folder in parent.glob(f"{SCRATCH_PREFIX}*"):
        pid = folder.name.removeprefix(SCRATCH_PREFIX).partition("-")[0]
        if pid.isdecimal() and not psutil.pid_exists(int(pid)):
            shutil.rmtree(folder, ignore_errors=True)
    with TemporaryDirectory(prefix=f"{SCRATCH_PREFIX}{os.getpid()}-", dir=parent) as name:
        yield Path(name)


def take_snapshot(snapshot: Path) -> None:
    live = connections[DEFAULT_DB_ALIAS]
    if live_file := sqlite.file_of(live):
        copy_sqlite(live_file, snapshot)
    # A network drive may refuse locks, and nothing else uses this file.
    with sqlite.opened(snapshot, "nolock=1") as copy, copy.cursor() as cursor:
        cursor.execute("PRAGMA secure_delete=ON")  # Or deleted sessions would stay readable.
        if not schema.is_set_up(copy if live_file else live):
            raise BackupError(NO_DATA)
        if not live_file:
            copy_postgresql(live, copy)
        schema.forget_sign_ins(copy)


def copy_sqlite(file: Path, snapshot: Path) -> None:
    if not file.exists() or not file.stat().st_size:
        raise BackupError(NO_DATA)
    if sqlite.is_damaged(file):
        raise BackupError(_("the database is damaged. Restore an earlier backup with --force."))
    sqlite.snapshot(file, snapshot)


def copy_postgresql(live: BaseDatabaseWrapper, copy: BaseDatabaseWrapper) -> None:
    refuse_if_newer(live)
    schema.migrate(copy, like=live)
    with transaction.atomic(), live.cursor() as cursor:
        cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        schema.copy_rows(live, copy)


def migrate_safely() -> Path | None:
    """Migrates, and returns a copy from before if that changes an SQLite file that was in use."""
    live = connections[DEFAULT_DB_ALIAS]
    refuse_if_newer(live)
    if (file := sqlite.file_of(live)) is None:
        call_command("migrate", interactive=False, verbosity=0)
        return None
    copy = None
    if schema.is_behind(live) and schema.is_set_up(live):
        sqlite.copy(file, copy := dated(copies_folder() / "before-upgrade.sqlite3"))
    # All or nothing, or the start after an interruption would copy a half-upgraded database.
    # SQLite alters tables only with these checks off, which cannot be done inside a transaction.
    with live.constraint_checks_disabled(), transaction.atomic():
        call_command("migrate", interactive=False, verbosity=0)
    return copy


def refuse_if_newer(live: BaseDatabaseWrapper) -> None:
    if schema.is_newer(live):
        raise BackupError(_("the database comes from a newer Tabletop. Upgrade Tabletop first."))
