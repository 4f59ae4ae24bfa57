"""Hypothesis strategies for each part of a stat block, as it is stored."""

from hypothesis import strategies as st

from conflicts.games.fabula.rules import notation, stat_block, terms
from conflicts.games.five_rings.rules import stat_block as five_rings
from conflicts.games.five_rings.rules import weapons

LIKE_THE_NOTATION = ["Bite: hard", '"Mad" cut', "effect", "a, effect: b", "DEX+MIG", "?", "'x", "-"]


def one_of(choices):
    return st.sampled_from(list(choices))


def attack_lists(texts):
    lines = (texts | one_of(LIKE_THE_NOTATION)).filter(str.split)
    numbers = {
        name: st.just(getattr(notation.Attack, name)) | st.integers(*bounds)
        for name, bounds in notation.RANGES.items()
    }
    attacks = st.builds(
        notation.Attack,
        name=lines,
        roll=st.just(()) | st.tuples(one_of(terms.ATTRIBUTES), one_of(terms.ATTRIBUTES)),
        high_roll=st.booleans(),
        type=one_of(terms.TYPES),
        against=one_of(terms.DEFENCES),
        ranged=st.booleans(),
        mp_each=st.booleans(),
        effect=st.just("") | lines,
        **numbers,
    )
    return st.lists(attacks, min_size=1, max_size=3).map(notation.stored)


def weapon_lists(texts):
    names = (texts | one_of([*LIKE_THE_NOTATION, "4/7", "razor"])).filter(str.split)
    number = st.none() | st.integers(0, 9999)
    weapon = st.builds(weapons.Weapon, names, number, number, st.booleans())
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
        **dict.fromkeys(["rank", "species", "traits"], line),
        "attacks": attack_lists(texts),
        "affinities": AFFINITIES,
        "immunities": IMMUNITIES,
        **{stat.name: st.integers(stat.lowest, stat.highest) for stat in five_rings.OWN_STATS},
        "stance": one_of(five_rings.STANCE.choices),
        "minion": st.just(True),
        "weapons": weapon_lists(texts),
    }
