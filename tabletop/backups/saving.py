"""Making a backup, on request or before something that could go wrong."""

from pathlib import Path

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from . import archive, schema, sqlite
from .contents import Contents
from .copies import dated, place_for_copy
from .errors import BackupError
from .scratch import scratch_folder

NO_DATA = gettext_lazy("there is no data here yet. Check TABLETOP_DATA_DIR and DATABASE_URL.")
WIPED = gettext_lazy(
    "the backup that is there holds data that this database has lost or never had. "
    "Restore it, choose another name, or add --force to replace it."
)


def back_up(file: Path, *, overwrite: bool = False) -> Path | None:
    """Returns where the earlier backup was put, if it held too much to be thrown away.

    Only the disk that the file is on is written to, and the file itself only at the very end.
    """
    if file.exists() and file.stat().st_size and not archive.is_backup(file):
        raise BackupError(
            _("something other than a Tabletop backup is there. Choose another name.")
        )
    with scratch_folder(file.parent) as scratch:
        earlier = None if overwrite else archive.contents_of(file, scratch)
        take_snapshot(snapshot := scratch / archive.DATABASE)
        with sqlite.reading_scratch(snapshot) as database:
            present = Contents.of(database)
        if earlier and present.looks_wiped_since(earlier):
            raise BackupError(WIPED)
        archive.pack(snapshot, draft := scratch / "draft.zip")
        kept = file.rename(dated(file)) if earlier and present.lacks_much_of(earlier) else None
        draft.replace(file)
    return kept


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
    """Migrate. If that changes an SQLite file that was in use, return a copy from before."""
    live = connections[DEFAULT_DB_ALIAS]
    refuse_if_newer(live)
    if (file := sqlite.file_of(live)) is None:
        call_command("migrate", interactive=False, verbosity=0)
        return None
    copy = None
    if schema.is_behind(live) and schema.is_set_up(live):
        sqlite.copy(file, copy := place_for_copy("before-upgrade", ".sqlite3"))
    # All or nothing, or the start after an interruption would copy a half-upgraded database.
    # SQLite alters tables only with these checks off, which cannot be done inside a transaction.
    with live.constraint_checks_disabled(), transaction.atomic():
        call_command("migrate", interactive=False, verbosity=0)
    return copy


def refuse_if_newer(live: BaseDatabaseWrapper) -> None:
    if schema.is_newer(live):
        raise BackupError(_("the database comes from a newer Tabletop. Upgrade Tabletop first."))
