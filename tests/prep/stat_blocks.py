"""Hypothesis strategies for each part of a stat block, as it is stored."""

from hypothesis import strategies as st

from conflicts.games.fabula.rules import stat_block, terms
from conflicts.games.fabula.rules.sheet import abilities, bonds, modifiers
from conflicts.games.fabula.rules.sheet.checking import RANGES
from conflicts.games.five_rings.rules import stat_block as five_rings
from conflicts.games.five_rings.rules.sheet import skills, techniques, temperament, weapons
from conflicts.games.five_rings.rules.sheet.words import DURATIONS
from conflicts.games.five_rings.rules.terms import ACTION_TYPES, AILMENTS, RINGS

LIKE_THE_NOTATION = [
    "Bite: hard",
    '"Mad" cut',
    "effect",
    "a, effect: b",
    "a, text: b",
    '"a", effect: b',
    "gives (x)",
    "DEX+MIG",
    "?",
    "'x",
    "-",
]


def one_of(choices):
    return st.sampled_from(list(choices))


def some_of(choices):
    return st.lists(one_of(choices), unique=True, max_size=2).map(tuple)


def built(sort, **fields):
    """Leaves most fields at their default, as a real sheet does."""
    usual = vars(sort())
    fields = {name: st.integers(*RANGES[name]) for name in usual if name in RANGES} | fields
    given = {name: fields.pop(name) for name in ("name",) if name in fields}
    return st.fixed_dictionaries(given, optional=fields).map(lambda each: sort(**each))


def lines_of(texts):
    return (texts | one_of(LIKE_THE_NOTATION)).filter(str.split)


MODIFIERS = {
    "raises": some_of(terms.ATTRIBUTES),
    "only": one_of(terms.SORTS_OF_ATTACK),
    "affinities": st.dictionaries(one_of(terms.ELEMENTS), one_of(terms.AFFINITIES), max_size=2),
    "immunities": some_of(terms.STATUSES),
    "damage_type": one_of(terms.TYPES),
    "flying": st.booleans(),
}


def _ability_fields(texts):
    return {
        **dict.fromkeys(["name", "text", "effect"], lines_of(texts)),
        **dict.fromkeys(["drains", "dispels", "mp_each"], st.booleans()),
        **dict.fromkeys(["inflicts", "cures"], some_of(terms.STATUSES)),
        "type": one_of(terms.TYPES),
        "takes": one_of(terms.TAKES),
        "ignores": one_of(terms.IGNORES),
        "gives": built(modifiers.Modifiers, **MODIFIERS).map(vars),
    }


def attack_lists(texts):
    attacks = built(
        abilities.Attack,
        **_ability_fields(texts),
        roll=st.tuples(one_of(terms.ATTRIBUTES), one_of(terms.ATTRIBUTES)),
        high_roll=st.booleans(),
        against=one_of(terms.DEFENCES) | st.integers(0, 20),
        ranged=st.booleans(),
        opportunity=some_of(terms.STATUSES),
    )
    return st.lists(attacks, min_size=1, max_size=2).map(abilities.stored)


def ability_lists(texts):
    each = built(abilities.Ability, **_ability_fields(texts))
    return st.lists(each, min_size=1, max_size=2).map(abilities.stored)


def passive_lists(texts):
    prose = dict.fromkeys(["name", "text"], lines_of(texts))
    each = built(modifiers.Passive, **MODIFIERS, **prose, in_crisis=st.booleans())
    return st.lists(each, min_size=1, max_size=2).map(modifiers.stored)


def bond_lists(texts):
    each = built(bonds.Bond, name=lines_of(texts))
    return st.lists(each, min_size=1, max_size=2).map(bonds.stored)


SKILL_NAMES = one_of([*skills.LABELS, "fire dancing", "pólo"])
REACH = one_of([(), (1, 1), (0, 6), (2, 5)])


def effect_lists(sort, texts, **own):
    numbers = {name: st.integers(*bounds) for name, bounds in techniques.RANGES.items()}
    fields = {
        **{name: numbers[name] for name in ("damage", "heals", "strife", "critical")},
        **dict.fromkeys(["inflicts", "cures"], some_of(AILMENTS)),
        "text": lines_of(texts),
        "ring": one_of(RINGS),
        "supernatural": st.booleans(),
        "gives": st.dictionaries(one_of(techniques.MODIFIER_RANGES), st.integers(-9, 9)),
        "until": one_of(DURATIONS),
        **own,
    }

    def consistent(given):
        needs = {"until": "gives", "skill": "target_number"}
        return sort(**{name: it for name, it in given.items() if needs.get(name, name) in given})

    each = st.fixed_dictionaries({"name": lines_of(texts)}, optional=fields).map(consistent)
    return st.lists(each, min_size=1, max_size=2).map(techniques.stored)


def five_rings_lists(texts):
    listed_skills = SKILL_NAMES.filter(lambda name: name not in skills.USED_IN_BATTLES)
    traits = st.lists(lines_of(texts), min_size=1, max_size=2).map(temperament.stored_traits)
    by_ring = st.dictionaries(one_of(RINGS), one_of([-2, 1, 2]), min_size=1)
    return {
        "skills": st.dictionaries(listed_skills, st.integers(0, 10), min_size=1, max_size=3),
        "techniques": effect_lists(
            techniques.Technique,
            texts,
            action=some_of(ACTION_TYPES),
            skill=SKILL_NAMES,
            target_number=one_of([1, 3, "vigilance"]),
            targets=st.integers(1, 5),
            range=REACH,
        ),
        "opportunities": effect_lists(
            techniques.Opportunity,
            texts,
            cost=st.integers(1, 3),
            repeats=st.booleans(),
            on=st.just("target"),
        ),
        "advantages": traits,
        "disadvantages": traits,
        "demeanor": by_ring | by_ring.map(lambda rings: rings | {"name": "Blunt: 2"}),
    }


def weapon_lists(texts):
    names = (texts | one_of([*LIKE_THE_NOTATION, "4/7", "razor"])).filter(str.split)
    number = st.none() | st.integers(0, 9999)
    grip = st.dictionaries(one_of(weapons.NUMBERS), st.integers(0, 9))
    skill = st.just("") | SKILL_NAMES
    weapon = st.builds(weapons.Weapon, names, number, number, st.booleans(), skill, REACH, grip)
    return st.lists(weapon, min_size=1, max_size=3).map(weapons.stored)


AFFINITIES = st.dictionaries(one_of(terms.ELEMENTS), one_of(terms.AFFINITIES), min_size=1)
IMMUNITIES = st.sets(one_of(terms.STATUSES), min_size=1).map(
    lambda chosen: [status for status in terms.STATUSES if status in chosen]
)


def stat_block_parts(texts):
    line = (texts | one_of(LIKE_THE_NOTATION)).map(lambda it: " ".join(it.split())).filter(bool)
    return {
        **{
            stat.name: one_of(stat.sizes) if stat.sizes else st.integers(stat.lowest, 9999)
            for stat in stat_block.STATS
        },
        **dict.fromkeys(["rank", "species", "traits", "at_crisis"], line),
        "level": st.integers(1, 99),
        "abilities": ability_lists(texts),
        "passives": passive_lists(texts),
        "bonds": bond_lists(texts),
        "attacks": attack_lists(texts),
        "affinities": AFFINITIES,
        "immunities": IMMUNITIES,
        **{stat.name: st.integers(stat.lowest, stat.highest) for stat in five_rings.OWN_STATS},
        "stance": one_of(five_rings.STANCE.choices),
        "minion": st.just(True),
        "squad": st.just(True),
        **five_rings_lists(texts),
        "weapons": weapon_lists(texts),
    }
