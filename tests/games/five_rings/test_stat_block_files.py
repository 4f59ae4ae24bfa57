"""The stat block and the terms in scene files, and in copies."""

import pytest

from conflicts.editing.copying import duplicate
from conflicts.files.reading import FileError
from conflicts.files.scenes import export_scene
from conflicts.store.loading import load_prep
from tests.stats import stats_of

REIKO = """
name: At the gate
terms: first-blood
sides:
  - name: Heroes
    participants:
      - name: Reiko
        rings: {air: 2, earth: 3, fire: 2, water: 2, void: 1}
        stance: Earth
        honor: 37
        school_rank: 1
        armor: 0
        minion: false
        weapons: [{name: Sword, damage: 4, deadliness: 7, razor: true}, "Sword: 3/5"]
      - {name: Guard, minion: yes}
"""


def stats(scene):
    return [stats_of(one) for one in load_prep(scene.pk).participants.values()]


def test_it_is_read_and_copied_and_exported(make_scene):
    scene = make_scene(REIKO)
    reiko = {"air": 2, "earth": 3, "fire": 2, "water": 2, "void": 1, "stance": "earth"}
    reiko |= {"honor": 37, "school_rank": 1, "armor": 0}
    reiko["weapons"] = [
        {"name": "Sword", "damage": 4, "deadliness": 7, "razor": True},
        {"name": "Sword 2", "damage": 3, "deadliness": 5},
    ]
    again = make_scene(export_scene(scene))
    for each in scene, duplicate(scene), again:
        assert stats(each) == [reiko, {"minion": True}]
        assert load_prep(each.pk).terms == "first-blood"
    assert export_scene(again) == export_scene(scene)


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("air: 2", "air: 11", "line 8.*Reiko.*from 1 to 10"),
        ("air: 2", "wind: 2", "no field “wind”"),
        ("stance: Earth", "stance: wood", "The choices are air, earth, fire, water, void"),
        ("minion: false", "minion: maybe", "true or false"),
        ("name: Sword, ", "", "every weapon needs a “name”"),
        ("damage: 4", "damage: -4", "from 0 to 9,999"),
        ("3/5", "3-5", "line 14.*“3-5” is unclear"),
        ("first-blood", "first-bloom", "Did you mean"),
    ],
)
def test_a_mistake_is_placed(make_scene, right, wrong, cause):
    with pytest.raises(FileError, match=cause):
        make_scene(REIKO.replace(right, wrong))
