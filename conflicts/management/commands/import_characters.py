from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.utils.translation import gettext as _

from conflicts.files.characters.formats import read_files
from conflicts.files.characters.merging import Existing, Outcome, plan
from conflicts.files.characters.saving import save_sheets
from conflicts.files.characters.sheet import FILE_SIZE
from conflicts.files.reading import located, read_up_to
from conflicts.management.base import FileCommand, find_gm, table_named


class Command(FileCommand):
    help = _("Loads other tools' characters and rosters into a GM's library, all or none.")

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument(
            "--owner", metavar="USER", help=_("Whose library. Default: the only GM.")
        )
        parser.add_argument(
            "--table",
            metavar="NAME",
            help=_("Put them in its party. A namesake at any other table is then someone else."),
        )
        parser.add_argument("--dry-run", action="store_true", help=_("Print, and save nothing."))
        parser.add_argument(
            "--existing",
            choices=Existing.values,
            default=Existing.UPDATE,
            help=_("What to do with a name that the library already has. Default: update."),
        )

    def handle(self, *args: Any, **options: Any) -> None:
        owner = find_gm(options["owner"])
        name, table = options["table"], None
        if name is not None and not (table := table_named(owner, name)):
            why = _("There is no table named “{name}”. The tables are: {names}.")
            names = ", ".join(each.name for each in owner.tables.all())
            raise CommandError(why.format(name=name, names=names))
        batch = read_files((path, read_up_to(path, FILE_SIZE)) for path in options["files"])
        load = plan if options["dry_run"] else save_sheets
        outcomes = load(batch.sheets, owner, options["existing"], table)
        for warning in batch.warnings:
            self.warn(warning)
        for outcome in outcomes:
            self.report(outcome, options["dry_run"])

    def report(self, outcome: Outcome, dry_run: bool) -> None:
        character = outcome.character
        meters = [f"{meter.name}={meter.max or ''}" for meter in outcome.meters]
        self.stdout.write("\t".join([character.name, str(character.turns), *meters]))
        who = located(outcome.sheet.place, character.name)
        for warning in outcome.warnings:
            self.warn(located(who, warning))
        if outcome.is_updated:
            if dry_run:
                update = _("{who} would be updated: {changes}.")
            else:
                update = _("{who} is updated: {changes}.")
            who = located(outcome.sheet.place, outcome.whose)
            self.stderr.write(update.format(who=who, changes=", ".join(outcome.changes)), str)

    def warn(self, warning: str) -> None:
        self.stderr.write(_("Warning: {warning}").format(warning=warning), self.style.WARNING)
