"""What lasts from scene to scene."""

from functools import partial

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from conflicts.editing import adding, campaign, lasting
from conflicts.editing.writing_out import row_of
from conflicts.models import Lasting
from conflicts.rules.events import Refusal
from conflicts.rules.lasting import taking
from conflicts.rules.prep import Key
from conflicts.store import history, holding, steps

from .base import Command, register
from .fields import PIECE, KeyField
from .prep_command import PrepCommand, refusing


@register("catch-up")
class CatchUp(Command):
    def run(self) -> None:
        now = self.now
        if self.conflict.prep.is_campaign and holding.unlisted(now):
            campaign.screen_of(now.table_id)
            now = history.load(now.scene_id)
            if not holding.due(now):
                return
        steps.take_step(now, taking.catch_up)


@register("make-lasting")
class MakeLasting(PrepCommand):
    piece = KeyField(*PIECE)

    def write(self) -> list[Key]:
        key, prep = self.cleaned_data["piece"], self.conflict.prep
        row = row_of(prep, key)
        if row.lasting_id:
            raise ValidationError(_("{name} lasts already.").format(name=row))
        if prep.one_off:
            raise ValidationError(_("This scene is a one-off, so nothing of it can last."))
        lasting.set_lasting(row, True)
        is_held = holding.holders(Lasting.objects.filter(pk=row.lasting_id))
        if is_held and self.conflict.presence(key) != "waiting":
            if self.conflict.play.status == "ended":
                why = _(
                    "Another scene holds a lasting “{name}” already. "
                    "To keep this one as well, rename it first."
                )
                raise ValidationError(why.format(name=row))
            self.edit.then = partial(taking.mark, piece=key)
        return []


@register("stop-lasting")
class StopLasting(Command):
    title: StrOrPromise = gettext_lazy("Stop it lasting")
    button = gettext_lazy("Stop it lasting")
    warning = gettext_lazy(
        "It leaves the campaign screen, and every scene keeps a copy of its own. "
        "Undo does not bring it back."
    )
    hidden = ("piece",)

    piece = KeyField(*PIECE)

    def fit_to_scene(self) -> None:
        if self.lens.sees(key := self.given("piece")):
            self.title = _("Should {name} stop lasting?").format(name=self.lens.name(key))

    def run(self) -> None:
        stop(self, self.cleaned_data["piece"])


def stop(command: Command, piece: Key) -> None:
    name = command.conflict.name(piece)
    things = Lasting.objects.filter(pk=command.conflict.prep.lasting.get(piece))
    if not things:
        raise Refusal("{name} does not last.", name=name)
    if things[0].character_id:
        raise Refusal(
            "{name} lasts with the party. Take them out of it on the table’s page in the admin.",
            name=name,
        )
    with refusing():
        lasting.stop(command.now.table_id, things)


@register("bring-lasting")
class BringLasting(PrepCommand):
    adds_pieces = True

    lasting = forms.CharField()

    def clean_lasting(self) -> str:
        key: str = self.cleaned_data["lasting"]
        if not Lasting.objects.filter(table=self.now.table_id, pk=key).exists():
            raise ValidationError(_("The table has no such lasting thing."))
        return key

    def write(self) -> list[Key]:
        for thing in lasting.on_offer(self.edit.before):
            if thing.key == self.cleaned_data["lasting"]:
                return [adding.add_lasting(self.now.scene_id, thing, waiting=self.has_started)]
        raise ValidationError(_("That is in this scene already."))
