"""Hypothesis strategies for each part of a Fabula Ultima stat block, as it is stored."""

from hypothesis import strategies as st

from conflicts.rules.games.fabula import notation, stat_block, terms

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
    }
