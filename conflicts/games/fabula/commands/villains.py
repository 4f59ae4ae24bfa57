"""Brings in a villain's next form."""

from functools import partial

from conflicts.commands import waiting_dice
from conflicts.commands.pieces import Replace
from conflicts.commands.prep_command import prep_step
from conflicts.editing import adding, presets
from conflicts.games.fabula.rules.stat_block import ULTIMA_POINTS
from conflicts.models import Participant


class ReplaceWithNextForm(Replace):
    """A next form that has no meter for the Ultima Points that are left is given one."""

    def run(self) -> None:
        conflict, data = self.conflict, self.cleaned_data
        old, new = data["participant"], data["by_participant"]
        meter = conflict.meter_for(old, ULTIMA_POINTS)
        if not (meter and conflict.meter_value(meter)) or conflict.meter_for(new, ULTIMA_POINTS):
            super().run()
            return
        waiting_dice.require_none(conflict, [old])
        alike = presets.meter_for(ULTIMA_POINTS, conflict.prep.meters[meter].max)
        with prep_step(self.snapshot.scene_id) as edit:
            adding.add_meter(Participant.objects.get(key=new), **alike)
            edit.then = partial(self.rule, **self.arguments())
