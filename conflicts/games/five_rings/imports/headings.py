"""How rosters head the meters and numbers of Five Rings."""

from conflicts.files.characters.vocabulary import Headings
from conflicts.games.five_rings.rules import stat_block

HEADINGS = {
    str(stat_block.FATIGUE.name): Headings(
        maxima="endurance",
        others="resistência, resistenza, tempra, tenacia, aguante, Ausdauer, fadiga, fatica, "
        "fatiga, Erschöpfung",
    ),
    str(stat_block.STRIFE.name): Headings(
        maxima="composure",
        others="compostura, compostezza, sang-froid, Fassung, Gelassenheit, conflito, conflitto, "
        "conflit, conflicto, Zwist",
    ),
    str(stat_block.VOID_POINTS.name): Headings(
        others="pontos de vazio, punti vuoto, points de vide, puntos de vacío, Leerepunkte",
        is_guess=True,
    ),
    stat_block.FOCUS.name: Headings(
        others="foco, concentração, concentrazione, attention, concentración, Fokus"
    ),
    stat_block.VIGILANCE.name: Headings(others="vigilância, vigilanza, alerta, Wachsamkeit"),
    stat_block.STATUS.name: Headings(others="statut, estatus, estatuto"),
    stat_block.COMMAND.name: Headings(others="comando, commandement, mando, Befehlen"),
    stat_block.TACTICS.name: Headings(others="tática, táticas, tattica, tactique, táctica, Taktik"),
    stat_block.GLORY.name: Headings(others="glory rank, glória, gloire, Ruhm"),
}
