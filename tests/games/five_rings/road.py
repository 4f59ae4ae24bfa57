"""Two samurai, a ronin and a squad, with every sort of thing that a sheet can list."""

RINGS = {"air": 2, "earth": 3, "fire": 3, "water": 3, "void": 2}
REIKO = {
    "name": "Reiko",
    "actions": 9,
    "stance": "water",
    "rings": RINGS,
    "skills": {"melee": 3, "tactics": 2, "theology": 2},
    "armor": 3,
    "meters": [{"name": "Void Points", "max": 2, "start": 1}],
    "weapons": [
        {
            **{"name": "Sword", "damage": 4, "deadliness": 5, "razor": True},
            **{"range": [1, 1], "two_handed": {"deadliness": 2}},
        }
    ],
    "techniques": [
        "Embers: attack, theology, fire, tn 3, 3 targets, damage 4, supernatural, inflicts burning",
        "Soothe: support, theology, tn 2, heals 3, cures bleeding",
        "Needle: scheme, skill courtesy, tn vigilance, 2 targets, strife +2",
        "Veil: support, gives (harder to hit +1, damage +2), until scene end",
    ],
    "opportunities": [
        "Rooted: earth, repeats, gives (armor +1)",
        "Trip: cost 2, on target, inflicts prone, critical 3",
    ],
    "advantages": ["Quick"],
    "disadvantages": ["Lame"],
}
ISAO = {"name": "Isao", "actions": 9, "stance": "void", "rings": RINGS, "skills": {"melee": 1}}
RONIN = {
    "name": "Ronin",
    "actions": 9,
    "stance": "water",
    "rings": RINGS,
    "skills": {"martial": 3},
    "armor": 3,
    "supernatural_armor": 1,
    "weapons": [{"name": "Spear", "damage": 6, "deadliness": 2}],
    "techniques": ["Hidden palm: attack, damage 1"],
    "demeanor": "Blunt: water +2, earth -1",
}
BANDITS = {
    "name": "Bandit",
    "count": 3,
    "squad": True,
    "minion": True,
    "rings": {"air": 1, "earth": 2, "fire": 1, "water": 1, "void": 1},
    "skills": {"martial": 1},
    "weapons": [{"name": "Club", "damage": 5, "deadliness": 2}],
}


def road(reiko=None, bandits=None, **fields):
    sides = [
        {"name": "Heroes", "participants": [REIKO | (reiko or {}), ISAO]},
        {"name": "Foes", "participants": [RONIN, BANDITS | (bandits or {})]},
    ]
    return {
        "game": "five-rings",
        "dice": "roll-and-keep",
        "order": "free",
        "sides": sides,
        **fields,
    }


def turn(gm, name, stance=""):
    gm.do("take-turn", participant=name)
    if stance:
        gm.do("set-stance", participant=name, stance=stance)
    return gm


def own(gm, name, entry):
    listed = (*gm[name]["techniques"], *gm[name]["opportunities"])
    return next(each["key"] for each in listed if each["name"] == entry)


def pool_of(gm):
    """Returns how many ring and skill dice lie on the table, and how many may be kept."""
    [roll] = gm.board["rolls"]
    kinds = [die["kind"] for die in roll["offered"]]
    return kinds.count("ring"), kinds.count("skill"), roll["keeps"]


def seat(gm, name="Reiko"):
    for switch in ("recruit", "players-act", "checks-count"):
        gm.arrange(switch)
    return gm.phone(name)
