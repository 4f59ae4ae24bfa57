"""Declares the game's roster columns: how people head them, and what their cells may say."""

import re
from dataclasses import replace
from functools import partial

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from conflicts.files.characters.declaration import (
    BlockColumn,
    Headings,
    Values,
    column_for,
    read_cell,
    read_flag,
)
from conflicts.files.characters.sheet import normalized, quoted
from conflicts.games.five_rings.rules import stat_block
from conflicts.games.five_rings.rules.sheet import notation, skills, weapons
from conflicts.games.five_rings.rules.terms import RINGS
from conflicts.models.details import read_detail
from conflicts.rules.stat_block import Detail, MeterRole, Stat
from conflicts.rules.words import Phrase
from conflicts.screens.wording import say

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
SHOW_THE_GAME = ("water", "void")  # The others head many a game's types of damage.
RING_BY_WORD = {normalized(w): ring for ring, words in RING_WORDS.items() for w in words.split(",")}
NAMED_RING = re.compile(r"([^\W\d_]+)[ :=]*([0-9]+)[\s,;/]*")
MINIONS, ADVERSARIES = ("minion", "gregario", "lacaio"), ("adversary", "avversario", "adversario")
HEADINGS: dict[MeterRole | Stat, Headings] = {
    stat_block.FATIGUE: Headings(
        maxima="endurance",
        others="resistência, resistenza, tempra, tenacia, aguante, Ausdauer, fadiga, fatica, "
        "fatiga, Erschöpfung",
    ),
    stat_block.STRIFE: Headings(
        maxima="composure",
        others="compostura, compostezza, sang-froid, Fassung, Gelassenheit, conflito, conflitto, "
        "conflit, conflicto, Zwist",
    ),
    stat_block.VOID_POINTS: Headings(
        others="pontos de vazio, punti vuoto, points de vide, puntos de vacío, Leerepunkte",
        is_guess=True,
    ),
    stat_block.FOCUS: Headings(
        others="foco, concentração, concentrazione, attention, concentración, Fokus"
    ),
    stat_block.VIGILANCE: Headings(others="vigilância, vigilanza, alerta, Wachsamkeit"),
    stat_block.STATUS: Headings(others="statut, estatus, estatuto"),
    stat_block.COMMAND: Headings(others="comando, commandement, mando, Befehlen"),
    stat_block.TACTICS: Headings(others="tática, táticas, tattica, tactique, táctica, Taktik"),
    stat_block.GLORY: Headings(others="glory rank, glória, gloire, Ruhm"),
}


def _rings(cell: str) -> Values:
    """Reads `Air 2, Earth 3`, or five numbers in the usual order."""
    named = NAMED_RING.findall(cell[:200])
    numbers = re.split(r"[\s,;/]+", cell[:200])
    given = {RING_BY_WORD.get(normalized(word), ""): number for word, number in named}
    if not named and len(numbers) == len(RINGS):
        given = dict(zip(RINGS, numbers, strict=True))
    elif "" in given or len(given) != len(named) or NAMED_RING.sub("", cell[:201]):
        why = _("{value} is not like “Air 2, Earth 3”, nor five numbers from Air to Void.")
        raise ValidationError(why.format(value=quoted(cell)))
    values: Values = {}
    for ring, number in given.items():
        values |= read_cell(stat_block.RING_STATS[ring], number)
    return values


def _stance(stat: Detail, cell: str) -> Values:
    if not (ring := RING_BY_WORD.get(normalized(cell).removesuffix("stance"))):
        why = _("{value} is not Air, Earth, Fire, Water or Void.")
        raise ValidationError(why.format(value=quoted(cell)))
    return {stat.key: ring}


def _skills(stat: Detail, cell: str) -> Values:
    """Gives the skills that battles use to their own stats."""
    ranks = read_detail(replace(stat, read=skills.ranks_in), cell) or {}
    own = {
        each.key: ranks.pop(name) for name, each in stat_block.SKILL_STATS.items() if name in ranks
    }
    return own | ({stat.key: ranks} if ranks else {})


def _named_lines(example: Phrase, stat: Detail, cell: str) -> Values:
    """Refuses a bare name, which is more likely prose and is of more use in the notes."""
    for line in filter(str.strip, cell.splitlines()):
        if ":" not in line:
            why = _("{value} is not like “{example}”.")
            raise ValidationError(why.format(value=quoted(line), example=say(example)))
    return read_cell(stat, cell)


def _names(stat: Detail, cell: str) -> Values:
    """Refuses a line that may be prose or several names, unless it is in quotes."""
    names = []
    for line in map(str.strip, cell.splitlines()):
        if in_quotes := re.fullmatch('"([^"]|"")*"', line):
            line = line[1:-1].replace('""', '"')
        if not in_quotes and re.search("[,;]", line):
            raise ValidationError(say(stat.help))
        names.append(line)
    return read_cell(stat, "\n".join(names))


def _quoted_if_unclear(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""')) if re.search('[,;]|^"', name) else name


# These go by their usual headings.
COLUMNS = {
    "rings": BlockColumn(
        gettext_lazy("all the rings"),
        _rings,
        "anéis, anelli, anneaux, anillos, Ringe",
        shows_game=True,
    ),
    **{
        f"{ring} ring": column_for(
            stat, RING_WORDS[ring], label=RING_LABELS[ring], shows_game=ring in SHOW_THE_GAME
        )
        for ring, stat in stat_block.RING_STATS.items()
    },
    "honor": column_for(stat_block.HONOR, "honour, honra, onore, honneur, Ehre", shows_game=True),
    "school rank": column_for(
        stat_block.SCHOOL_RANK, "rank, rang d'école, Schulrang, martial rank"
    ),
    "armor": column_for(
        stat_block.ARMOR,
        """
            armour, physical resistance, physical armor, physical armour, resistance, armadura,
            armatura, armure, Rüstung
        """,
    ),
    "supernatural armor": column_for(
        stat_block.SUPERNATURAL_ARMOR,
        """
            supernatural armour, supernatural resistance, supernatural, armadura sobrenatural,
            resistência sobrenatural, armatura soprannaturale, resistenza soprannaturale,
            résistance surnaturelle, übernatürlicher Widerstand
        """,
    ),
    "stance": column_for(
        stat_block.STANCE, "starting stance, postura, posture, Haltung", _stance, shows_game=True
    ),
    "minion": column_for(
        stat_block.MINION, "is minion, NPC type", partial(read_flag, yes=MINIONS, no=ADVERSARIES)
    ),
    "squad": column_for(
        stat_block.SQUAD, "is squad, esquadrão, squadra, escouade, escuadra, Trupp"
    ),
    "skills": column_for(
        stat_block.SKILLS,
        """
            skill ranks, skill groups, perícias, habilidades, abilità, compétences, Fertigkeiten
        """,
        _skills,
    ),
    "weapons": column_for(
        stat_block.WEAPONS,
        """
            weapon, weapon 1, weapon 2, weapon 3, weapon 4, attack, attacks, arma, armas, armi,
            arme, armes, Waffe, Waffen
        """,
        partial(_named_lines, weapons.EXAMPLE),
        shows_game=True,
    ),
    "techniques": column_for(
        stat_block.TECHNIQUES,
        """
            technique, technique 1, technique 2, technique 3, technique 4, kata, kihō, invocations,
            shūji, técnicas, tecniche, Techniken
        """,
        partial(_named_lines, notation.TECHNIQUE_EXAMPLE),
    ),
    "opportunities": column_for(
        stat_block.OPPORTUNITIES,
        "opportunity, oportunidades, opportunità, aubaines, Gelegenheiten",
        partial(_named_lines, notation.OPPORTUNITY_EXAMPLE),
    ),
    "advantages": column_for(
        stat_block.ADVANTAGES,
        "advantage, distinction, distinctions, vantagens, vantaggi, avantages, ventajas, Vorteile",
        _names,
        write_line=_quoted_if_unclear,
    ),
    "disadvantages": column_for(
        stat_block.DISADVANTAGES,
        """
            disadvantage, adversity, adversities, desvantagens, svantaggi, désavantages,
            desventajas, Nachteile
        """,
        _names,
        write_line=_quoted_if_unclear,
    ),
    "demeanor": column_for(
        stat_block.DEMEANOR, "demeanour, attitude, comportamento, atteggiamento, actitud, Auftreten"
    ),
}
