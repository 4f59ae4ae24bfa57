"""How skills, techniques, opportunities and demeanors are typed, and written back."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflicts.files.reading import FileError
from conflicts.games.five_rings.rules import stat_block
from conflicts.models.languages import every_catalogue
from conflicts.rules.events import Refusal
from conflicts.rules.words import ENGLISH
from tests.prep.stat_blocks import five_rings_lists, weapon_lists
from tests.rules.commands import SEEDED

from .road import road

DETAILS = {each.name: each for row in stat_block.ROWS for each in row}
TEXTS = st.sampled_from(["Ōkami 狼", "fire", "Cut, deep"])


@pytest.mark.parametrize(
    ("name", "text", "stored"),
    [
        ("skills", "Martial Arts [Melee]: 3; social 1\nTea 2", {"melee": 3, "social": 1, "tea": 2}),
        ("demeanor", "+2 Fire, water −2", {"fire": 2, "water": -2}),
        ("demeanor", "Wary", {"name": "Wary"}),
        (
            "weapons",
            "Bow: 5/3, ranged, range 2–5, 2h +1/+0",
            [
                {"name": "Bow", "damage": 5, "deadliness": 3, "skill": "ranged", "range": [2, 5]}
                | {"two_handed": {"damage": 1}}
            ],
        ),
        (
            "techniques",
            "Shout: attack and scheme, inflicts dazed, inflicts Lightly Wounded (Fire), text: a, b",
            [
                {"name": "Shout", "action": ["attack", "scheme"], "text": "a, b"}
                | {"inflicts": ["dazed", "lightly wounded (fire)"]}
            ],
        ),
    ],
)
def test_as_people_type_them(name, text, stored):
    assert DETAILS[name].read(text, ENGLISH) == stored


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("skills", "melee 3 fitness 2", "is unclear"),
        ("skills", "melee 11", "from 0 to 10"),
        ("skills", "melee 1, Melee 2", "two ranks"),
        ("skills", "tactics 2", "its own field"),
        ("weapons", "Bow: 5/3, range 5-2", "nearest band"),
        ("techniques", "Embers attack, fire", "Put a colon"),
        ("techniques", "Embers: atack", "is unclear"),
        ("techniques", "Embers: theology, damage 4", "give its target number"),
        ("techniques", "Embers: inflicts dased", "“dased” is not one of"),
        ("techniques", "Embers: fire, water", "contradicts"),
        ("opportunities", "Rooted: cost 0", "from 1 to 10"),
        ("opportunities", "Rooted: until scene end", "gives nothing"),
        ("demeanor", "Blunt: wood +2", "is unclear"),
    ],
)
def test_what_is_unclear_is_refused(name, text, cause):
    with pytest.raises(Refusal, match=cause):
        DETAILS[name].read(text, ENGLISH)


@settings(SEEDED, max_examples=40)
@given(st.fixed_dictionaries(five_rings_lists(TEXTS) | {"weapons": weapon_lists(TEXTS)}))
def test_what_is_written_reads_back_in_every_language(block):
    for language in every_catalogue():
        for name, stored in block.items():
            assert DETAILS[name].read(DETAILS[name].write(stored, language), language) == stored


def test_a_files_tactics_is_stored_once(make_scene):
    reiko = make_scene(road()).participants.get(name="Reiko")
    assert (reiko.five_rings_tactics, "tactics" in reiko.five_rings_skills) == (2, False)
    with pytest.raises(FileError, match="“tactics” is given twice"):
        make_scene(road({"tactics": 1}))
