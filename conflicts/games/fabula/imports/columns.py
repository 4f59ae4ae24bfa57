"""A roster's columns for the stat block: how people head them, and what their cells may say."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.files.characters.sheet import quoted, squeezed
from conflicts.files.characters.vocabulary import BlockColumn, Headings, RosterGame, number_cell
from conflicts.files.reading import whole_number
from conflicts.games.fabula.rules import notation, stat_block, terms
from conflicts.models.choices import label
from conflicts.models.details import read_detail
from conflicts.models.languages import readers_catalogue
from conflicts.rules.stat_block import Detail, Stat
from conflicts.rules.words import ENGLISH

from .filling import DEFENCES

Values = dict[str, Any]

DIE = re.compile(r"1?[dw] ?", re.IGNORECASE)
DIE_PLUS = re.compile(r"(?:dex|ins)(?: die)?(?: ?([-+]) ?|$)", re.IGNORECASE)
NO_AFFINITY = ("no", "normal", "neutral", "0")
DICE_HEADINGS = {
    "dex": "dexterity, DES, destreza, destrezza, dextérité, GES, Geschick, Geschicklichkeit",
    "ins": "insight, AST, astúcia, intuito, intuition, perspicacia, Einsicht",
    "mig": "might, VIG, vigor, vigore, PUI, puissance, Kraft, Macht",
    "wlp": "willpower, will, WIL, VON, vontade, VOL, volontà, volonté, voluntad, Willenskraft",
}
AFFINITY_HEADINGS = {
    "vulnerable": """
        vulnerable to, vulnerability, vulnerabilities, VU, weak, weak to, weakness, weaknesses,
        vulnerabilidades, fraquezas, vulnerabilità, debolezze, vulnérabilités, faiblesses,
        debilidades, Schwächen
    """,
    "resists": """
        resist, resistant, resistant to, resistance, resistances, RS, resistências, resistenze,
        Resistenzen
    """,
    "immune": "immune to, immunity, immunities, IM, imunidades, immunità, immunités, inmunidades",
    "absorbs": "absorb, absorption, absorptions, absorções, assorbimenti, absorciones",
}


def _die(name: str, cell: str) -> Values:
    prefix = DIE.match(cell)
    size = whole_number(cell[prefix.end() :] if prefix else cell)
    if size not in terms.SIZES:
        raise ValidationError(_("{value} is not d6, d8, d10 or d12.").format(value=quoted(cell)))
    return {name: size}


def _defence(name: str, cell: str) -> Values:
    """A spreadsheet drops the sign of `+2`, but no defence is lower than the smallest die."""
    fixed, bonus = DEFENCES[name]
    if die := DIE_PLUS.match(cell):
        cell = f"{die[1] or '+'}{cell[die.end() :] or 0}"
    cell = re.sub(r"^([-+]) ", r"\1", cell)
    number = whole_number(cell)
    if number is not None and (cell.startswith("+") or number < min(terms.SIZES)):
        return {fixed: None, bonus: number_cell(bonus, cell)[bonus] or None}
    return number_cell(fixed, cell) | {bonus: None}


def _detail(detail: Detail, cell: str) -> Values:
    return {detail.name: read_detail(detail, cell)}


def _attacks(cell: str) -> Values:
    """A bare name would pass for an attack that deals its high roll, which it does not say."""
    for line in filter(str.strip, cell.splitlines()):
        if not line.partition(":")[2].strip():
            why = _("{value} has no numbers, as in “Staff: DEX+MIG+1, HR+6”.")
            raise ValidationError(why.format(value=quoted(line)))
    return _detail(stat_block.ATTACKS, cell)


def _with_affinity(affinity: str, cell: str) -> Values:
    """Under “Immune” there may be statuses among the types."""
    types, statuses = notation.types_and_statuses(affinity, cell, readers_catalogue())
    values = _detail(stat_block.AFFINITIES, " ".join([affinity, *types])) if types else {}
    return values | (_detail(stat_block.IMMUNITIES, " ".join(statuses)) if statuses else {})


def _to_element(element: str, cell: str) -> Values:
    if squeezed(cell) in NO_AFFINITY:
        return {}
    return _detail(stat_block.AFFINITIES, f"{cell} {element}")


def _of(part: Stat | Detail, read: Callable[[str], Values], **rest: Any) -> BlockColumn:
    def write(value: Any) -> str | int:
        return part.write(value, ENGLISH) if isinstance(part, Detail) else int(value)

    return BlockColumn(label(part.label), read, stored=part.name, write=write, **rest)


def _exact(stat: Stat, others: str = "") -> BlockColumn:
    return _of(stat, partial(number_cell, stat.name), headings=Headings(others=others), tells=True)


def _typed(detail: Detail, others: str, tells: bool = False) -> BlockColumn:
    return _of(detail, partial(_detail, detail), headings=Headings(others=others), tells=tells)


# By their usual headings. A cell adds to, or overrules, those of the columns before it.
COLUMNS = {
    **{
        stat.name.upper(): _of(
            stat,
            partial(_die, stat.name),
            headings=Headings(others=f"{DICE_HEADINGS[stat.name]}, {stat.name} die"),
            tells=True,
        )
        for stat in stat_block.STATS
        if stat.sizes
    },
    "def": BlockColumn(
        gettext_lazy("defence, as 11 or +2"),
        partial(_defence, "def"),
        Headings(others="defence, defense, defesa, difesa, DIF, defensa, Verteidigung"),
        tells=True,
    ),
    "mdef": BlockColumn(
        gettext_lazy("magic defence, as 11 or +2"),
        partial(_defence, "mdef"),
        Headings(
            others="""
                magic defence, magic defense, magic def, mag def, magical defence, magical defense,
                M defence, M defense, def M, defesa mágica, difesa magica, D mag, DIF M,
                défense magique, defensa mágica, magische Verteidigung
            """
        ),
        tells=True,
    ),
    "fixed defence": _exact(stat_block.DEFENCE, "fixed defense, fixed def"),
    "fixed magic defence": _exact(stat_block.MAGIC_DEFENCE, "fixed magic defense, fixed mdef"),
    "defence bonus": _exact(stat_block.DEF_BONUS, "defense bonus, def bonus, def mod"),
    "magic defence bonus": _exact(stat_block.MDEF_BONUS, "magic defense bonus, mdef bonus"),
    "affinities": _typed(
        stat_block.AFFINITIES,
        "affinity, afinidades, affinità, affinités, Affinitäten",
        tells=True,
    ),
    **{
        affinity: BlockColumn(
            label(phrase),
            partial(_with_affinity, affinity),
            Headings(others=AFFINITY_HEADINGS[affinity]),
        )
        for affinity, phrase in terms.AFFINITIES.items()
    },
    **{
        element: BlockColumn(label(phrase), partial(_to_element, element), tells=True)
        for element, phrase in terms.ELEMENTS.items()
    },
    "status immunities": _typed(
        stat_block.IMMUNITIES, "status immunity, immune to statuses, condition immunities"
    ),
    "species": _typed(stat_block.SPECIES, "espécie, specie, espèce, Spezies"),
    "traits": _typed(stat_block.TRAITS, "traços, tratti, rasgos, Merkmale"),
    "attacks": _of(
        stat_block.ATTACKS,
        _attacks,
        headings=Headings(
            others="""
                attack, basic attack, basic attacks, attack 1, attack 2, attack 3, attack 4,
                weapon, weapons, spell, spells, ataque, ataques, attacco, attacchi, attaque,
                attaques, Angriff, Angriffe
            """
        ),
        tells=True,
        repeats=True,
    ),
}
ROSTER = RosterGame(
    COLUMNS,
    own_headings={"mig", "wlp"},
    adds_up=(stat_block.ATTACKS, stat_block.AFFINITIES, stat_block.IMMUNITIES),
)
