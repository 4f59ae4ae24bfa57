"""Holds the forms that make things last from scene to scene, or stop them."""

from functools import partial

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts.editing import adding, campaign, lasting, linking
from conflicts.editing.changing import change
from conflicts.editing.writing_out import row_of
from conflicts.models import Lasting, Scene
from conflicts.rules.events import Refusal
from conflicts.rules.lasting import taking
from conflicts.rules.prep import Key
from conflicts.store import history, holding, steps

from .base import Command
from .fields import PIECE, Flag, KeyField
from .prep_command import PrepCommand


class CatchUp(Command):
    def run(self) -> None:
        snapshot = self.snapshot
        if self.conflict.prep.is_campaign and holding.unlisted(snapshot):
            campaign.screen_of(snapshot.table_id)
            snapshot = history.load(snapshot.scene_id)
            if not holding.due(snapshot):
                return
        steps.take_step(snapshot, taking.catch_up)


class MakeLasting(PrepCommand):
    title: StrOrPromise = _("Make lasting")
    button, hidden = _("They are the same"), ("piece", "same")

    piece = KeyField(*PIECE)
    same = Flag()  # as the table's lasting thing of its name

    def fit_to_scene(self) -> None:
        if self.lens.sees(key := self.given("piece")):
            self.warning = _(
                "The table has a lasting “{name}” already. If this is the same one, it gets that "
                "one’s sheet and values. If it is another, close this and rename it first."
            ).format(name=self.lens.name(key))

    def write(self) -> None:
        key, prep = self.cleaned_data["piece"], self.conflict.prep
        row = row_of(prep, key)
        if row.lasting_id:
            raise ValidationError(_("{name} lasts already.").format(name=row))
        if prep.one_off:
            raise ValidationError(_("This scene is a one-off, so nothing of it can last."))
        linking.make_lasting(row, is_the_same=self.cleaned_data["same"])
        is_held = holding.holders(Lasting.objects.filter(pk=row.lasting_id))
        if is_held and self.conflict.presence(key) != "waiting":
            if self.conflict.play.status == "ended":
                why = _(
                    "Another scene holds a lasting “{name}” already. "
                    "To keep this one as well, rename it first."
                )
                raise ValidationError(why.format(name=row))
            self.edit.in_play = partial(taking.join, piece=key)


class StopLasting(PrepCommand):
    title: StrOrPromise = _("Remove from the campaign")
    button = _("Remove from the campaign")
    warning = _("It leaves the campaign screen, and every scene keeps a copy of its own.")
    hidden = ("piece",)

    piece = KeyField(*PIECE)

    def fit_to_scene(self) -> None:
        if self.lens.sees(key := self.given("piece")):
            self.title = _("Remove {name} from the campaign?").format(name=self.lens.name(key))

    def other_scenes(self) -> list[int]:
        return scenes_sharing(self, self.cleaned_data["piece"])

    def write(self) -> None:
        stop(self, self.cleaned_data["piece"])


def scenes_sharing(command: PrepCommand, piece: Key) -> list[int]:
    return holding.scenes_of([command.conflict.prep.lasting.get(piece, "")])


def stop(command: PrepCommand, piece: Key) -> None:
    name = str(command.conflict.name(piece))
    things = Lasting.objects.filter(pk=command.conflict.prep.lasting.get(piece))
    if not things:
        raise Refusal("{name} does not last.", name=name)
    if lasting.lasts_with_the_party(command.snapshot, piece):
        raise Refusal(
            "{name} lasts with the party. Take them out of it on the table’s page in the admin.",
            name=name,
        )
    lasting.stop(command.snapshot.table_id, things)
    command.edit.in_play = lambda conflict: conflict.record("stopped-lasting", {"name": name})


class MakeItCount(PrepCommand):
    title = button = _("Make this scene count")

    def fit_to_scene(self) -> None:
        taken = self.conflict.play.taken
        if names := [self.lens.name(key) for key in self.conflict.prep.lasting if key in taken]:
            self.warning = _(
                "These go on from where they stand here, whatever they have done in other scenes "
                "since: {names}."
            ).format(names=", ".join(names))

    def write(self) -> None:
        if self.conflict.prep.rehearsal_of or not self.conflict.prep.one_off:
            raise ValidationError(_("Only a one-off can be made to count."))
        change(Scene.objects.get(pk=self.snapshot.scene_id), one_off=False)
        self.edit.in_play = taking.make_one_off_count


class BringLasting(PrepCommand):
    lasting = forms.CharField()

    def clean_lasting(self) -> str:
        key: str = self.cleaned_data["lasting"]
        if not Lasting.objects.filter(table=self.snapshot.table_id, pk=key).exists():
            raise ValidationError(_("The table has no such lasting thing."))
        return key

    def write(self) -> list[Key]:
        for thing in lasting.on_offer(self.edit.before):
            if thing.key == self.cleaned_data["lasting"]:
                return [adding.add_lasting(self.snapshot.scene_id, thing, waiting=self.has_started)]
        raise ValidationError(_("That is in this scene already."))
