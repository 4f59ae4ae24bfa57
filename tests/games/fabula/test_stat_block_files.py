"""Stat blocks in scene files."""

from dataclasses import replace

import pytest

from conflicts.files.reading import FileError
from conflicts.files.scenes import read_scene
from conflicts.files.scenes.writer import write_prep
from tests.stats import stats_of

BLOCK = """
    rank: champion, attributes: {dex: 10, INS: d8}, def: 11, mdef_bonus: -1,
    affinities: {light: vulnerable, fire: resists}, immunities: [poisoned, slow],
    attacks: [{name: Staff, roll: [dex, mig], damage: 6}, "Spark: INS+WLP, 10 bolt, mdef"]
"""


def read(fields):
    text = f"name: S\ngame: fabula\nsides: [{{name: A, participants: [{{name: Imp, {fields}}}]}}]"
    return read_scene(text.encode(), "s.yaml")


def test_a_stat_block_in_fields_and_in_the_notation():
    (imp,) = read(BLOCK).participants.values()
    spark = {"name": "Spark", "roll": ["ins", "wlp"], "damage": 10, "high_roll": False}
    assert stats_of(imp) == {
        **{"rank": "champion", "dex": 10, "ins": 8, "defence": 11, "mdef_bonus": -1},
        "affinities": {"fire": "resists", "light": "vulnerable"},
        "immunities": ["slow", "poisoned"],
        "attacks": [
            {"name": "Staff", "roll": ["dex", "mig"], "damage": 6},
            spark | {"type": "bolt", "against": "mdef"},
        ],
    }


def test_a_file_does_not_depend_on_the_order_that_a_database_keeps_keys_in():
    def reordered(value):
        if isinstance(value, dict):
            return {key: reordered(value[key]) for key in reversed(value)}
        return list(map(reordered, value)) if isinstance(value, list) else value

    prep = read(BLOCK)
    people = {
        k: replace(one, stat_blocks=reordered(one.stat_blocks))
        for k, one in prep.participants.items()
    }
    assert write_prep(replace(prep, participants=people)) == write_prep(prep)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("attributes: {dex: 7}", "“dex” cannot be “7”"),
        ("attributes: {str: 8}", "there is no field “str”"),
        ("attributes: 8", "“attributes” must be a set of fields"),
        ("def: -1", "“def” must be a whole number from 0"),
        ("affinities: {water: resists}", "there is no field “water”"),
        ("affinities: {fire: resistss}", "Did you mean “resists”?"),
        ("affinities: resists water", "“water” is not one of physical"),
        ("immunities: [sleepy]", "cannot be “sleepy”"),
        ("attacks: [{name: Jab, roll: [dex, str]}]", "cannot be “str”"),
        ("attacks: [{name: Jab, roll: [dex]}]", "takes two attributes"),
        ("attacks: [{name: Jab, type: water}]", "“type” cannot be “water”"),
        ("attacks: [{damage: 5}]", "needs a “name”"),
        ("attacks: ['Jab: DEX+STR']", "“str” is not one of dex"),
        (f"traits: {'a' * 501}", "at most 500"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_names_its_line_and_cause(fields, cause):
    with pytest.raises(FileError, match=r"s\.yaml, line 3.*participant “Imp”") as error:
        read(fields)
    assert cause in str(error.value)
