import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError
from django.db import Error as DatabaseError


class BackupError(Exception):
    """Its message is a cause, worded to follow "Cannot restore FILE:" or the like."""


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turn trouble with a file or a database into one sentence for the command line."""
    try:
        yield
    except BackupError as error:
        raise CommandError(f"{failure}: {error}") from error
    except (DatabaseError, sqlite3.Error) as error:
        raise CommandError(f"{failure}: the database says: {error}") from error
    except OSError as error:
        raise CommandError(f"{failure}: {error.strerror or error}.") from error
