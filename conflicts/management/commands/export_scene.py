from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from conflicts.files.scenes import export_scene
from conflicts.management.base import FileCommand
from conflicts.models import Scene


class Command(FileCommand):
    help = _("Prints or saves a scene's prep as a scene file.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", type=int, help=_("The number in the dashboard's address."))
        parser.add_argument("--output", metavar="FILE", help=_("Saves it there, as UTF-8."))

    def handle(self, *args: Any, **options: Any) -> None:
        scene = Scene.objects.filter(pk=options["id"]).first()
        if scene is None:
            raise CommandError(_("There is no scene {id}.").format(id=options["id"]))
        if options["output"] is None:
            self.stdout.write(export_scene(scene))
            return
        try:
            Path(options["output"]).write_bytes(export_scene(scene).encode())
        except OSError as error:
            cause = _("{file}: it cannot be written ({reason}).")
            raise CommandError(
                cause.format(file=options["output"], reason=error.strerror)
            ) from None
