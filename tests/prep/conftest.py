import pytest

from conflicts.models import Character
from conflicts.rules import scene as scene_rules
from conflicts.store import steps

SKIRMISH = """
name: Skirmish
notes: |
  Two lines
  of notes.
sides:
  - name: Heroes
    participants: [{name: Aiko, meters: [{name: HP, max: 40}]}, Bren]
  - name: Foes
    participants: [{name: Wolf, count: 2}, {name: Troll, waiting: true}]
objectives:
  - {name: Bar the gate, difficulty: 4, tracks: [Aiko, Foes]}
clocks:
  - {name: Dusk, size: 6, filled: 1}
"""


@pytest.fixture
def skirmish(make_scene):
    return make_scene(SKIRMISH)


@pytest.fixture
def live(skirmish):
    steps.perform(skirmish.pk, scene_rules.start)
    return skirmish


@pytest.fixture
def party(table):
    heroes = [
        Character.objects.create(owner=table.owner, table=table, name=n) for n in ("Aiko", "Bren")
    ]
    heroes[0].meters.create(name="HP", max=40)
    return heroes
