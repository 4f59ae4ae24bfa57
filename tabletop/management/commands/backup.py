from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandParser

from tabletop.backups import back_up, explained


class Command(BaseCommand):
    help = "Saves everything, play history included, in one file. Tabletop may be running."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="The backup to write, such as tabletop.zip.")

    def handle(self, *, file: Path, **options: Any) -> None:
        with explained(f"Cannot back up to {file}"):
            back_up(file)
        self.stdout.write(f"Backed up to {file}")
