import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflicts.rules import limits
from conflicts.rules.naming import numbered


@pytest.mark.parametrize(
    ("names", "taken", "expected"),
    [
        (["Imp", "Ogre"], [], ["Imp", "Ogre"]),
        (["Imp", "Ogre", "imp"], [], ["Imp 1", "Ogre", "imp 2"]),
        (["Imp"], ["Imp"], ["Imp 2"]),
        (["Imp", "Imp"], ["Imp 1", "Imp 3"], ["Imp 2", "Imp 4"]),
        (["Imp", "Imp", "Imp 1"], [], ["Imp 2", "Imp 3", "Imp 1"]),
        (["Unit 7"], ["Unit 8"], ["Unit 7"]),
    ],
)
def test_shared_names_are_numbered(names, taken, expected):
    assert numbered(names, taken) == expected


NAMES = st.lists(st.sampled_from(["Imp", "IMP", "Imp 1", "Imp 2", "Imp 1 2", "x" * 120]))


@settings(derandomize=True, deadline=None)
@given(NAMES, NAMES)
def test_numbered_names_are_new_distinct_and_short_enough(names, taken):
    result = [name.casefold() for name in numbered(names, taken)]
    assert len(set(result) - {name.casefold() for name in taken}) == len(names)
    assert all(len(name) <= limits.NAME_LENGTH for name in result)
