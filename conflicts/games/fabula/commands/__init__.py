"""Lists the commands of Fabula Ultima: each one's name, its form and its rule."""

from conflicts.commands.base import Command
from conflicts.commands.fields import Flag, KeyField
from conflicts.commands.registry import command
from conflicts.commands.seated import SeatCommand
from conflicts.games.fabula.rules import attacks, fates, harm, knowledge, throws, two_dice
from conflicts.rules import conditions, meters

from .actions import Guard, Sacrifice, SetStudy, Study
from .attack import MakeAttack
from .dice import InitiativeCheck, KeepRoll, Reroll, TwoDiceCheck
from .effects import AddStatus, AdjustHitPoints, Damage

PARTICIPANT = KeyField("participant")

COMMANDS = [
    command("attack", MakeAttack, attacks.attack),
    command("guard", Guard, attacks.guard),
    command("study", Study, knowledge.study),
    command("set-study", SetStudy, knowledge.set_tier),
    command("damage", Damage, harm.damage),
    command("adjust-hit-points", AdjustHitPoints, meters.adjust_meter),
    command("add-status", AddStatus, conditions.add_condition),
    command("surrender", SeatCommand, fates.surrender),
    command("sacrifice", Sacrifice, fates.sacrifice),
    command("escape", Command, fates.escape, participant=PARTICIPANT),
    command("entrance", Command, fates.answer_entrance, participant=PARTICIPANT, declined=Flag()),
    # Its dice, which any scene can use
    command("two-dice-check", TwoDiceCheck, two_dice.check),
    command("initiative-check", InitiativeCheck, two_dice.initiative_check),
    command("reroll", Reroll),
    command("keep-roll", KeepRoll),
    command("pick-up-dice", Command, throws.pick_up, participant=PARTICIPANT),
]
