from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.utils.translation import gettext as _

from tabletop.backups.errors import explained
from tabletop.backups.restoring import restore


class Command(BaseCommand):
    help = _("Brings back everything in a backup, undo history included.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help=_("A file that `backup` wrote."))
        parser.add_argument(
            "--force", action="store_true", help=_("Replace the data here, keeping a copy of it.")
        )

    def handle(self, *, file: Path, force: bool, **options: Any) -> None:
        with explained(_("Cannot restore {file}").format(file=file)):
            copy = restore(file, overwrite=force)
        self.stdout.write(_("Restored {file}").format(file=file))
        if copy:
            self.stdout.write(_("The data that it replaced is kept at {file}").format(file=copy))
