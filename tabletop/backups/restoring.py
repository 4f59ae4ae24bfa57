"""Restores a backup, which is checked and upgraded in a scratch file before the data is touched."""

from pathlib import Path

from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.models import Progress, Table, User

from . import archive, locks, schema, sqlite
from .errors import BackupError
from .saving import back_up, copies_folder, dated, scratch_folder

OCCUPIED = gettext_lazy(
    "there is data here already. Add --force to replace it; a copy of it will be kept."
)


def restore(file: Path, *, overwrite: bool) -> Path | None:
    """Returns the copy of the data that was replaced, if there was any."""
    live = connections[DEFAULT_DB_ALIAS]
    with locks.restoring(), scratch_folder(settings.DATA_DIR) as folder:
        scratch = folder / archive.DATABASE
        archive.unpack(file, scratch)
        with sqlite.opened(scratch) as backup:
            upgrade(backup)
            kept = keep_present_data(live, overwrite=overwrite)
            if schema.is_set_up(live):
                keep_revisions_rising(backup)
            if live_file := sqlite.file_of(live):
                sqlite.copy(scratch, live_file)
            else:
                schema.migrate(live)
                schema.copy_rows(backup, live)
    # Nothing is left to migrate, but this adds the permissions that an older backup lacks.
    ContentType.objects.clear_cache()
    call_command("migrate", interactive=False, verbosity=0)
    return kept


def upgrade(backup: BaseDatabaseWrapper) -> None:
    if not schema.is_set_up(backup):
        raise BackupError(archive.NOT_A_BACKUP)
    if schema.is_newer(backup):
        raise BackupError(_("it comes from a newer Tabletop. Upgrade Tabletop first."))
    schema.migrate(backup)
    schema.forget_sign_ins(backup)
    backup.check_constraints()


def keep_present_data(live: BaseDatabaseWrapper, *, overwrite: bool) -> Path | None:
    file = sqlite.file_of(live)
    damaged = file if file and file.exists() and sqlite.is_damaged(file) else None
    if not damaged and not (schema.is_set_up(live) and User.objects.exists()):
        return None
    if not overwrite:
        raise BackupError(OCCUPIED)
    if damaged:
        live.close()
        sqlite.move(damaged, kept := dated(copies_folder() / "damaged.sqlite3"))
    else:
        back_up(kept := dated(copies_folder() / "before-restore.zip"))
    return kept


def keep_revisions_rising(backup: BaseDatabaseWrapper) -> None:
    """Raises the revisions, since an open page drops any frame older than its last."""
    for model in (Progress, Table):
        restored = model._base_manager.using(backup.alias)
        for pk, seen in model._base_manager.values_list("pk", "revision"):
            restored.filter(pk=pk, revision__lt=seen).update(revision=seen + 1)
