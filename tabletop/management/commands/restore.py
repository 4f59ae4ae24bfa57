from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from tabletop.backups import explained, restore


class Command(BaseCommand):
    help = "Brings back everything in a backup, undo history included."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="A file that `backup` wrote.")
        parser.add_argument(
            "--force", action="store_true", help="Replace the data here, keeping a copy of it."
        )

    def handle(self, *, file: Path, force: bool, **options: Any) -> None:
        with explained(f"Cannot restore {file}"):
            copy = restore(file, overwrite=force)
        self.stdout.write(f"Restored {file}")
        if copy:
            self.stdout.write(f"The data that it replaced is kept at {copy}")
