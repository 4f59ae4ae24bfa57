"""Lists the commands of Fabula Ultima: each one's name, its form and its rule."""

from conflicts.commands.base import Command
from conflicts.commands.checks import Action
from conflicts.commands.fields import Flag, KeyField
from conflicts.commands.registry import command
from conflicts.commands.seated import SeatCommand
from conflicts.games.fabula.rules import (
    attacks,
    fates,
    harm,
    hinder_and_study,
    knowledge,
    opportunities,
    rituals,
    throws,
    two_dice,
    unrolled,
)
from conflicts.rules import conditions, meters, pieces

from .abilities import Use, UseItem
from .actions import Guard, Hinder, Sacrifice, SetStudy, Study
from .attack import MakeAttack
from .checks import InitiativeCheck, TwoDiceCheck
from .effects import AddStatus, AdjustHitPoints, Damage
from .opportunity import SpendOpportunity
from .ritual import BeginRitual, CastRitual
from .villains import ReplaceWithNextForm
from .waiting import InvokeBond, KeepRoll, Reroll, StepIn

PARTICIPANT = KeyField("participant")

COMMANDS = [
    command("attack", MakeAttack, attacks.attack),
    command("use", Use, unrolled.use),
    command("use-item", UseItem, unrolled.use_item),
    command("guard", Guard, unrolled.guard),
    command("hinder", Hinder, hinder_and_study.hinder),
    command("study", Study, hinder_and_study.study),
    command("begin-ritual", BeginRitual),
    command("cast-ritual", CastRitual, rituals.cast),
    command("villain-recovery", Action, unrolled.villain_recovery),
    command("invoke-bond", InvokeBond, throws.invoke_bond),
    command("step-in", StepIn, throws.step_in),
    command("spend-opportunity", SpendOpportunity, opportunities.spend),
    command("note-crisis", Command, fates.answer_crisis, participant=PARTICIPANT),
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
OVERRIDES = [command("replace", ReplaceWithNextForm, pieces.replace)]
