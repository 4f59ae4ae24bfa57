"""Tests the roster columns that follow from a game's declaration."""

import pytest
from django.core.exceptions import ImproperlyConfigured, ValidationError

from conflicts.files.characters.declaration import GameImports, column_for
from conflicts.files.characters.registry import IMPORTS, require_distinct_headings
from conflicts.rules.stat_block import Detail, Stat
from conflicts.rules.words import Phrase

WORDS = Phrase("label"), Phrase("help")
GRIT = Stat("western", "grit", *WORDS, highest=5)
DEX = Stat("western", "dex", *WORDS, sizes=(4, 20))
WANTED = Detail("western", "wanted", *WORDS, is_flag=True)
MOOD = Detail("western", "mood", *WORDS, choices={"calm": Phrase("Cool as ice")})
HORSE = Detail("western", "horse", *WORDS)


@pytest.mark.parametrize(
    ("stat", "cell", "value"),
    [
        (GRIT, "0", 0),
        (DEX, "20", 20),
        (DEX, "D4", 4),
        (WANTED, "Yes", True),
        (WANTED, "no", None),
        (MOOD, "calm", "calm"),
        (MOOD, "cool as ice", "calm"),
        (HORSE, "Old  Grey", "Old Grey"),
    ],
)
def test_a_cell_is_read_as_its_stat_is_declared(stat, cell, value):
    assert column_for(stat).read(cell) == {stat.key: value}


@pytest.mark.parametrize(
    ("stat", "cell", "cause"),
    [
        (GRIT, "6", "from 0 to 5"),
        (DEX, "d8", "not one of d4, d20"),
        (WANTED, "maybe", "not yes or no"),
        (MOOD, "cross", "not one of Cool as ice"),
    ],
)
def test_a_cell_that_does_not_fit_is_refused(stat, cell, cause):
    with pytest.raises(ValidationError, match=cause):
        column_for(stat).read(cell)


def test_two_games_cannot_declare_one_heading():
    western = GameImports(columns={"Dex": column_for(DEX)})
    with pytest.raises(ImproperlyConfigured, match="declared twice: dex"):
        require_distinct_headings([*IMPORTS.values(), western])
