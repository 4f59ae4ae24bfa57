"""Finds the command that a name means in a scene.

The core lists its commands in `core.py`. A game lists its own as `COMMANDS` in its `commands`
package, and as `OVERRIDES` any of the core's that work differently in its scenes.
"""

from collections.abc import Callable, Iterable, Mapping
from types import ModuleType
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from conflicts.rules.conflict import Conflict
from conflicts.rules.registry import GAMES

from .base import Command

ByName = dict[str, type[Command]]

COMMANDS: ByName = {}  # as a scene with no game takes each: the core's, or else the first game's
GAME_COMMANDS: dict[str, ByName] = {}  # by the game's code
OVERRIDES: dict[str, ByName] = {}  # the same


def command(
    name: str, form: type[Command], rule: Callable[..., None] | None = None, **attributes: Any
) -> type[Command]:
    """Joins a name in the routes to the form that checks it and the rule that plays it.

    It returns a subclass of `form` that also has the `attributes`, such as fields or a title.
    """
    attributes |= {"slug": name, "__module__": form.__module__}
    if rule:
        attributes["rule"] = staticmethod(rule)
    return type(form.__name__, (form,), attributes)


def load(core: Iterable[type[Command]], games: Mapping[str, ModuleType]) -> None:
    """Reads every list of commands, and refuses a name that could mean two things in one scene."""
    for table in (COMMANDS, GAME_COMMANDS, OVERRIDES):
        table.clear()
    COMMANDS.update(plain := _by_name(core, "The core"))
    for code, package in games.items():
        own = GAME_COMMANDS[code] = _by_name(package.COMMANDS, code)
        OVERRIDES[code] = _by_name(getattr(package, "OVERRIDES", ()), code)
        for name in own.keys() & plain.keys():
            raise ImproperlyConfigured(
                f"The core has a command “{name}”. Put {code}’s in OVERRIDES."
            )
        for name in OVERRIDES[code].keys() - plain.keys():
            raise ImproperlyConfigured(f"{code} overrides “{name}”, which is no core command.")
        COMMANDS.update(own | COMMANDS)


def _by_name(commands: Iterable[type[Command]], owner: str) -> ByName:
    table: ByName = {}
    for each in commands:
        if each.slug in table:
            raise ImproperlyConfigured(f"{owner} declares the command “{each.slug}” twice.")
        table[each.slug] = each
    return table


def find(name: str, game: str, dice: str, fields: Iterable[str] = ()) -> type[Command]:
    """Returns the command of this name in a scene with this game and these dice.

    Failing those, it is the core's or another game's, whose rule can say what scene it needs. A
    game's override also serves other scenes when the sent `fields` include one that it adds.
    """
    lenders = (GAME_COMMANDS.get(each.code) for each in GAMES if each.dice.slug == dice)
    for table in (OVERRIDES.get(game), GAME_COMMANDS.get(game), *lenders):
        if table and name in table:
            return table[name]
    added = set(fields) - COMMANDS[name].base_fields.keys()
    for table in OVERRIDES.values():
        if name in table and added & table[name].base_fields.keys():
            return table[name]
    return COMMANDS[name]


def find_in(conflict: Conflict, name: str, fields: Iterable[str] = ()) -> type[Command]:
    return find(name, conflict.game, conflict.prep.dice, fields)
