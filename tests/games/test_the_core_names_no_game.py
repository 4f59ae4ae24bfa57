"""`lint-imports` keeps the core from importing a game. This keeps it from branching on one."""

import ast
from pathlib import Path

import conflicts
from conflicts.commands.registry import GAME_COMMANDS
from conflicts.rules.registry import CONDITIONS, DICE, GAMES, KINDS, METER_ROLES, STAT_FIELDS

APP = Path(conflicts.__file__).parent
# Upgrades must name what earlier releases stored.
EXEMPT = {"games", "migrations", "old_formats.py"}
NAMES = {
    *(name for game in GAMES for name in (game.slug, game.code)),
    *(*filter(None, KINDS), *DICE, *METER_ROLES, *CONDITIONS, *STAT_FIELDS),
    *(name for commands in GAME_COMMANDS.values() for name in commands if "-" in name),
}


def names_in(source):
    strings = (node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant))
    return NAMES.intersection(strings)


def test_no_core_module_holds_a_name_that_a_game_declares():
    core = [path for path in APP.rglob("*.py") if EXEMPT.isdisjoint(path.relative_to(APP).parts)]
    assert APP / "rules" / "engine.py" in core
    assert {path: names for path in core if (names := names_in(path.read_text("utf-8")))} == {}


def test_the_guard_notices():
    assert names_in('if kind == "duel" or role in ("hit-points", "x"): pass') == {
        "duel",
        "hit-points",
    }
