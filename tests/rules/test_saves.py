import pytest

from conflicts.rules import saves
from conflicts.rules.state import Play


def test_what_a_save_does_not_mention_is_as_at_the_start():
    assert saves.load_play({"format": 1, "round": 3}) == Play(round=3)


def test_a_save_from_a_newer_version_says_to_upgrade():
    with pytest.raises(saves.NewerFormat, match="Upgrade"):
        saves.load_play({"format": saves.FORMAT + 1})
