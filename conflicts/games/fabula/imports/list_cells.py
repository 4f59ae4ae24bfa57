"""Reads a roster's cells that hold attacks, abilities or passives, one to a line."""

from collections import defaultdict

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from conflicts.files.characters.declaration import Values, read_cell
from conflicts.files.characters.sheet import quoted
from conflicts.games.fabula.rules import stat_block
from conflicts.models.details import read_detail
from conflicts.rules.stat_block import Detail

HELPFUL = {"heals", "restores", "cures", "dispels", "gives"}


def read_named_lines(stat: Detail, cell: str) -> Values:
    """Refuses a line with no colon, which is a note and would pass for a name."""
    for line in filter(str.strip, cell.splitlines()):
        if ":" not in line:
            why = _("{value} has no colon after its name, as in “Mend: heals 40”.")
            raise ValidationError(why.format(value=quoted(line)))
    return read_cell(stat, cell)


def read_attacks(stat: Detail, cell: str) -> Values:
    """Refuses a bare name, which would pass for an attack that deals its high roll."""
    lines: dict[Detail, list[str]] = defaultdict(list)
    for line in filter(str.strip, cell.splitlines()):
        if not line.partition(":")[2].strip():
            why = _("{value} has no numbers, as in “Staff: DEX+MIG+1, HR+6”.")
            raise ValidationError(why.format(value=quoted(line)))
        lines[stat_block.ABILITIES if _is_an_ability(line) else stat].append(line)
    return {each.key: read_detail(each, "\n".join(lines[each])) for each in lines}


def _is_an_ability(line: str) -> bool:
    """Spots a line under “Spells” that helps, and says nothing of dice or of damage."""
    try:
        (ability,) = read_detail(stat_block.ABILITIES, line)
        (attack,) = read_detail(stat_block.ATTACKS, line)
    except ValidationError:
        return False
    return "high_roll" not in attack and bool(ability.keys() & HELPFUL)
