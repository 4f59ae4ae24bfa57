"""Holds what the commands for files share."""

import io
import sys
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError
from django.utils.translation import gettext as _

from conflicts.files.reading import FileError
from conflicts.models import Table, User
from conflicts.rules.naming import folded


class FileCommand(BaseCommand):
    """Prints in UTF-8, and reports a bad file as an error with no traceback."""

    def execute(self, *args: Any, **options: Any) -> Any:
        # Redirected on Windows, the output would be in a code page that lacks most scripts.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        try:
            return super().execute(*args, **options)
        except FileError as error:
            raise CommandError(error) from None
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None


def table_named(gm: User, name: str) -> Table | None:
    """Returns the table with exactly this name, or else one that differs only as in case."""
    tables = sorted(gm.tables.all(), key=lambda table: table.name != name)
    return next((table for table in tables if folded(table.name) == folded(name)), None)


def find_gm(username: str | None) -> User:
    """Returns the GM of that name or, given none, the only GM there is."""
    gms = list(User.objects.filter(is_active=True).order_by("username"))
    if not gms:
        raise CommandError(_("There is no GM yet. Run `play` or `createsuperuser` first."))
    names = ", ".join(gm.username for gm in gms)
    if username is None:
        if len(gms) > 1:
            raise CommandError(
                _("There are several GMs. Name one with --owner: {names}.").format(names=names)
            )
        return gms[0]
    for gm in gms:
        if gm.username == username:
            return gm
    raise CommandError(
        _("There is no GM named “{name}”. The GMs are: {names}.").format(name=username, names=names)
    )
