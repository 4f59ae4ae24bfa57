"""Lists the game's commands: each one's name, its form and its rule."""

from conflicts.commands.checks import Action
from conflicts.commands.fields import Number
from conflicts.commands.goals import ObjectiveCheck
from conflicts.commands.registry import command
from conflicts.models.base import new_key

from . import rules


class Guard(Action):
    def arguments(self):
        return super().arguments() | {"key": new_key()}


class RollUnder(ObjectiveCheck):
    name = title = "Roll under"
    details = {"die": "a {value}"}

    die = Number(1, 6, label="Die")


COMMANDS = [
    command("guard", Guard, rules.guard),
    command("roll-under", RollUnder, rules.roll_under),
]
