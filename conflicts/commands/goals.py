"""The GM's hand on objectives and clocks."""

from django.utils.translation import gettext_lazy as _

from conflicts.rules import clocks, momentum, objectives

from .base import Command, register
from .fields import KeyField, Number


@register("adjust-momentum", momentum.adjust_momentum)
class AdjustMomentum(Command):
    title, hidden = _("Adjust momentum"), ("track",)

    track = KeyField("track")
    by = Number(help_text=_("A negative number takes momentum away."), label=_("By"))


@register("award", objectives.award)
class Award(Command):
    track = KeyField("track")


@register("fail", objectives.fail)
class Fail(Command):
    objective = KeyField("objective")


@register("reopen", objectives.reopen)
class Reopen(Command):
    objective = KeyField("objective")


@register("tick", clocks.tick)
class Tick(Command):
    title, hidden = _("Fill or erase sections"), ("clock",)

    clock = KeyField("clock")
    by = Number(help_text=_("A negative number erases."), label=_("By"))


@register("pause", clocks.pause)
class Pause(Command):
    clock = KeyField("clock")


@register("resume", clocks.resume)
class Resume(Command):
    clock = KeyField("clock")
