from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser
from django.utils.translation import gettext as _

from tabletop.backups.errors import explained
from tabletop.backups.saving import back_up


class Command(BaseCommand):
    help = _("Saves everything, play history included, in one file. Tabletop may be running.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help=_("The backup to write, such as tabletop.zip."))
        parser.add_argument(
            "--force", action="store_true", help=_("Replace an earlier backup without keeping it.")
        )

    def handle(self, *, file: Path, force: bool, **options: Any) -> None:
        with explained(_("Cannot back up to {file}").format(file=file)):
            kept = back_up(file, overwrite=force)
        self.stdout.write(_("Backed up to {file}").format(file=file))
        if kept:
            self.stdout.write(_("The earlier backup is kept at {file}").format(file=kept))
