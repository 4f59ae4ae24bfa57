import io
import sys
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _

from conflicts.files.scenes import export_scene
from conflicts.models import Scene


class Command(BaseCommand):
    help = _("Prints a scene's prep as a scene file.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("id", type=int, help=_("The number in the dashboard's address."))

    def handle(self, *args: Any, **options: Any) -> None:
        scene = Scene.objects.filter(pk=options["id"]).first()
        if scene is None:
            raise CommandError(_("There is no scene {id}.").format(id=options["id"]))
        # Redirected on Windows, the output would be in a code page that lacks most scripts.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")
        self.stdout.write(export_scene(scene))
