from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError, CommandParser
from django.db import transaction
from django.utils.translation import gettext as _

from conflicts.files.reading import read_up_to
from conflicts.files.scenes import EXPORT_SIZE_LIMIT, SceneFile, read_scene, save_scene
from conflicts.management.base import FileCommand, find_gm, table_named
from conflicts.models import Scene, Table, User


class Command(FileCommand):
    help = _("Loads scene files, all or none, and prints the path of each one's dashboard.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument("--owner", metavar="USER", help=_("By default, the only GM."))
        parser.add_argument(
            "--table", metavar="NAME", help=_("By default, their first. A missing one is created.")
        )
        parser.add_argument(
            "--update",
            action="store_true",
            help=_("Gives the files’ numbers to the lasting things that the table has already."),
        )

    def handle(self, *args: Any, **options: Any) -> None:
        gm = find_gm(options["owner"])
        preps = [read_scene(read_up_to(path, EXPORT_SIZE_LIMIT), path) for path in options["files"]]
        name = (options["table"] or "").strip()
        if name.encode(errors="replace").decode() != name:
            raise CommandError(_("--table: that name is not valid Unicode text."))
        notes: list[str] = []
        with transaction.atomic():
            table = find_or_make_table(gm, name)
            scenes = [
                save(prep, table, path, options["update"], notes)
                for prep, path in zip(preps, options["files"], strict=True)
            ]
        for note in notes:
            self.stderr.write(note, style_func=self.style.WARNING)
        for scene in scenes:
            self.stdout.write(scene.get_absolute_url())


def save(prep: SceneFile, table: Table, path: str, update: bool, notes: list[str]) -> Scene:
    try:
        return save_scene(prep, table, update, lambda note: notes.append(f"{path}: {note}"))
    except ValidationError as error:
        raise CommandError(f"{path}: {' '.join(error.messages)}") from None


def find_or_make_table(gm: User, name: str) -> Table:
    if found := (table_named(gm, name) if name else next(iter(gm.tables.all()), None)):
        return found
    table = Table(owner=gm, name=name or str(Table.FIRST))
    try:
        table.full_clean()
    except ValidationError as error:
        raise CommandError(f"--table: {' '.join(error.messages)}") from None
    table.save()
    return table
