"""How rosters head Fabula Ultima's meters."""

from conflicts.files.characters.vocabulary import Headings
from conflicts.games.fabula.rules import stat_block

HEADINGS = {
    str(stat_block.HIT_POINTS.name): Headings(
        own="hit points",
        others="""
            hit point, hit pts, HPs, health, health points, life, life points, hits,
            PV, PVs, PdV, pontos de vida, vida, vidas, saúde,
            punti vita, punti ferita, PF, vita, salute,
            points de vie, point de vie, vie, santé,
            puntos de vida, puntos de golpe, PG, salud,
            Lebenspunkte, Trefferpunkte, LP, LeP, TP, Leben, Lebensenergie, Gesundheit,
            vitality, vitalidade, vitalità, vitalité, vitalidad, Vitalität
        """,
    ),
    str(stat_block.MIND_POINTS.name): Headings(
        own="mind points",
        others="""
            mana, mana points, magic points, MPs,
            PM, PMs, pontos de mente, pontos de mana, pontos de magia, punti mente, punti mana,
            punti magia, points de magie, points de mana, points d'esprit, puntos de mente,
            puntos de maná, puntos de magia, Geistespunkte, Manapunkte, Magiepunkte
        """,
    ),
    str(stat_block.INVENTORY_POINTS.name): Headings(
        own="inventory points",
        others="""
            PI, pontos de inventário, punti inventario, points d'inventaire, puntos de inventario,
            Inventarpunkte
        """,
    ),
    str(stat_block.ULTIMA_POINTS.name): Headings(
        own="ultima",
        others="""
            pontos de ultima, punti ultima, points ultima, points d'ultima, puntos de ultima,
            Ultimapunkte
        """,
    ),
    str(stat_block.FABULA_POINTS.name): Headings(
        others="""
            fabula, pontos de fábula, punti fabula, points fabula, points de fabula,
            puntos de fábula, Fabulapunkte
        """,
        is_guess=True,
    ),
}
