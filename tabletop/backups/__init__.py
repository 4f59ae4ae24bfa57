"""Backups. Whatever the database, one holds an SQLite file, which Django's migrations upgrade."""

from .checkpoints import log_kept_short
from .daily import daily_backups
from .damage import is_sound, refuse_if_lost
from .errors import explained
from .full_disk import kept_readable
from .locks import serving
from .restoring import restore
from .saving import back_up, migrate_safely

__all__ = [
    "back_up",
    "daily_backups",
    "explained",
    "is_sound",
    "kept_readable",
    "log_kept_short",
    "migrate_safely",
    "refuse_if_lost",
    "restore",
    "serving",
]
