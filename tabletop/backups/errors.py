"""Explains why a backup, a restore or a start has failed."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import Error as DatabaseError
from django.utils.translation import gettext as _


class BackupError(Exception):
    """Carries a cause, worded to follow "Cannot restore FILE:" or the like."""


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turns trouble with a file or a database into one sentence for the command line."""
    try:
        yield
    except BackupError as error:
        raise CommandError(_("{failure}: {cause}").format(failure=failure, cause=error)) from error
    except (DatabaseError, sqlite3.Error) as error:
        message = _("{failure}: the database says: {cause}")
        raise CommandError(message.format(failure=failure, cause=error)) from error
    except OSError as error:
        cause = f"{error.strerror or error}."
        raise CommandError(_("{failure}: {cause}").format(failure=failure, cause=cause)) from error
