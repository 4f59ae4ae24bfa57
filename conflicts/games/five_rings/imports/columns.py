"""A roster's columns for the stat block: how people head them, and what their cells may say."""

import re
from functools import partial
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.files.characters.sheet import quoted, squeezed
from conflicts.files.characters.vocabulary import BlockColumn, Headings, RosterGame, number_cell
from conflicts.games.five_rings.rules import stat_block, weapons
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.models.choices import label
from conflicts.models.details import read_detail
from conflicts.rules.stat_block import Stat
from conflicts.screens.wording import say

Values = dict[str, Any]

RING_LABELS = {
    "air": gettext_lazy("Air ring"),
    "earth": gettext_lazy("Earth ring"),
    "fire": gettext_lazy("Fire ring"),
    "water": gettext_lazy("Water ring"),
    "void": gettext_lazy("Void ring"),
}
RING_WORDS = {
    "air": "air, ar, aria, aire, Luft",
    "earth": "earth, terra, terre, tierra, Erde",
    "fire": "fire, fogo, fuoco, feu, fuego, Feuer",
    "water": "water, água, acqua, eau, Wasser",
    "void": "void, vazio, vuoto, vide, vacío, Leere",
}
TELLING = ("water", "void")  # The others head many a game's types of damage.
RING_BY_WORD = {squeezed(w): ring for ring, words in RING_WORDS.items() for w in words.split(",")}
NAMED_RING = re.compile(r"([^\W\d_]+)[ :=]*([0-9]+)[\s,;/]*")
MINIONS = ("minion", "yes", "y", "x", "true", "1", "sim", "si", "oui", "ja", "gregario", "lacaio")
OTHERS = ("adversary", "no", "n", "false", "0", "nao", "non", "nein", "avversario", "adversario")


def _rings(cell: str) -> Values:
    """`Air 2, Earth 3`, or five numbers in the usual order."""
    named = NAMED_RING.findall(cell[:200])
    numbers = re.split(r"[\s,;/]+", cell[:200])
    given = {RING_BY_WORD.get(squeezed(word), ""): number for word, number in named}
    if not named and len(numbers) == len(RINGS):
        given = dict(zip(RINGS, numbers, strict=True))
    elif "" in given or len(given) != len(named) or NAMED_RING.sub("", cell[:201]):
        why = _("{value} is not like “Air 2, Earth 3”, nor five numbers from Air to Void.")
        raise ValidationError(why.format(value=quoted(cell)))
    return {ring: number_cell(ring, number)[ring] for ring, number in given.items()}


def _stance(cell: str) -> Values:
    if not (ring := RING_BY_WORD.get(squeezed(cell).removesuffix("stance"))):
        why = _("{value} is not Air, Earth, Fire, Water or Void.")
        raise ValidationError(why.format(value=quoted(cell)))
    return {"stance": ring}


def _minion(cell: str) -> Values:
    word = "yes" if cell in ("✓", "✔") else squeezed(cell)
    if word not in (*MINIONS, *OTHERS):
        raise ValidationError(_("{value} is not yes or no.").format(value=quoted(cell)))
    return {"minion": word in MINIONS or None}


def _weapons(cell: str) -> Values:
    """A column of bare names is more likely prose, and is of more use in the notes."""
    for line in filter(str.strip, cell.splitlines()):
        if not line.partition(":")[2].strip():
            why = _("{value} is not like “{example}”.")
            raise ValidationError(why.format(value=quoted(line), example=say(weapons.EXAMPLE)))
    return {"weapons": read_detail(stat_block.WEAPONS, cell)}


def _number(stat: Stat, others: str, tells: bool = False, words: Any = None) -> BlockColumn:
    read, headings = partial(number_cell, stat.name), Headings(others=others)
    return BlockColumn(
        words or label(stat.label), read, headings, tells, stored=stat.name, write=int
    )


# By their usual headings.
COLUMNS = {
    "rings": BlockColumn(
        gettext_lazy("all the rings"),
        _rings,
        Headings(others="anéis, anelli, anneaux, anillos, Ringe"),
        tells=True,
    ),
    **{
        f"{ring} ring": _number(stat, RING_WORDS[ring], ring in TELLING, RING_LABELS[ring])
        for ring, stat in stat_block.RING_STATS.items()
    },
    "honor": _number(stat_block.HONOR, "honour, honra, onore, honneur, Ehre", tells=True),
    "school rank": _number(stat_block.SCHOOL_RANK, "rank, rang d'école, Schulrang, martial rank"),
    "armor": _number(
        stat_block.ARMOR,
        """
            armour, physical resistance, physical armor, physical armour, resistance, armadura,
            armatura, armure, Rüstung
        """,
    ),
    "stance": BlockColumn(
        label(stat_block.STANCE.label),
        _stance,
        Headings(others="starting stance, postura, posture, Haltung"),
        tells=True,
        stored="stance",
    ),
    "minion": BlockColumn(
        label(stat_block.MINION.label),
        _minion,
        Headings(others="is minion, NPC type"),
        stored="minion",
        write=lambda _ticked: "yes",
    ),
    "weapons": BlockColumn(
        label(stat_block.WEAPONS.label),
        _weapons,
        Headings(
            others="""
                weapon, weapon 1, weapon 2, weapon 3, weapon 4, attack, attacks, arma, armas, armi,
                arme, armes, Waffe, Waffen
            """
        ),
        tells=True,
        repeats=True,
        stored="weapons",
        write=weapons.write_weapons,
    ),
}
ROSTER = RosterGame(
    COLUMNS,
    own_headings={"voidring", "schoolrank", "composure", "strife", "vigilance"},
    adds_up=(stat_block.WEAPONS,),
)
