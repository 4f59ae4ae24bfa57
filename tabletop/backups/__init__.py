"""Backups. Whatever the database, one holds an SQLite file, which Django's migrations upgrade."""

from .errors import explained
from .restoring import restore
from .saving import back_up, migrate_safely

__all__ = ["back_up", "explained", "migrate_safely", "restore"]
