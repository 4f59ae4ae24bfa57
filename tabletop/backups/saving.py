"""Making a backup, on request or before something that could go wrong."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils import timezone
from django.utils.translation import gettext as _

from . import archive, schema, sqlite
from .errors import BackupError


def back_up(file: Path) -> None:
    if not schema.is_set_up(connections[DEFAULT_DB_ALIAS]):
        raise BackupError(_("there is no data here yet. Check TABLETOP_DATA_DIR and DATABASE_URL."))
    with TemporaryDirectory() as folder:
        snapshot = Path(folder, archive.DATABASE)
        take_snapshot(snapshot)
        if sqlite.is_damaged(snapshot):
            raise BackupError(_("the database is damaged. Restore an earlier backup with --force."))
        with sqlite.opened(snapshot) as copy, copy.cursor() as cursor:
            schema.forget_sign_ins(copy)
            cursor.execute("VACUUM")  # Deleted rows would still be readable in the file.
        archive.pack(snapshot, file)


def take_snapshot(snapshot: Path) -> None:
    live = connections[DEFAULT_DB_ALIAS]
    if live_file := sqlite.file_of(live):
        sqlite.copy(live_file, snapshot)
        return
    refuse_if_newer(live)
    with sqlite.opened(snapshot) as copy:
        schema.migrate(copy, like=live)
        with transaction.atomic(), live.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            schema.copy_rows(live, copy)


def migrate_safely() -> Path | None:
    """Migrate. If that changes an SQLite file that was in use, return a copy from before."""
    live = connections[DEFAULT_DB_ALIAS]
    refuse_if_newer(live)
    copy = None
    if schema.is_behind(live) and schema.is_set_up(live) and (file := sqlite.file_of(live)):
        copy = place_for_copy("before-upgrade", ".sqlite3")
        sqlite.copy(file, copy)
    call_command("migrate", interactive=False, verbosity=0)
    return copy


def refuse_if_newer(live: BaseDatabaseWrapper) -> None:
    if schema.is_newer(live):
        raise BackupError(_("the database comes from a newer Tabletop. Upgrade Tabletop first."))


def place_for_copy(occasion: str, suffix: str) -> Path:
    folder = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    names = (folder / f"{occasion}-{timezone.now():%Y-%m-%d}-{n}{suffix}" for n in count(1))
    return next(name for name in names if not name.exists())
