"""A lasting track does not give away who wears a disguise."""

import pytest

from .tables import heroes, lanes
from .test_tracks_and_secrets import BY_NAME, task


@pytest.fixture
def masked(campaign):
    """Players saw the Duke reach 7, and he is back in disguise."""
    duke = "{name: Duke, lasting: true, turns: 1}"
    first = campaign.start(heroes("Ann", duke, rest=task("Ann, Duke", difficulty=20)))
    first.do("adjust-momentum", track="Pass/Duke", by=7)
    return campaign.start(heroes("Ann", "{name: Duke, lasting: true, alias: Mask}", rest=BY_NAME))


def test_momentum_does_not_say_who_wears_a_disguise(campaign, masked):
    masked.do("adjust-momentum", track="Pass/Duke", by=1)
    assert masked["Pass/Duke"]["shown"] == "nothing"
    assert lanes(masked.phone(), "Pass") == {"Ann": 0}
    assert not [line for line in masked.phone().board["log"] if "Mask" in line["text"]]
    for people in (["Ann"], ["Ann", "{name: Duke, lasting: true}"]):
        later = campaign.start(heroes(*people, rest=BY_NAME))
        assert lanes(later.phone(), "Pass") == {"Ann": 0}
    later.do("reveal", piece="Duke", shown="all")
    assert lanes(later.phone(), "Pass") == {"Ann": 0, "Duke": 8}


def test_the_gm_may_show_the_track_of_a_disguise(campaign, masked):
    masked.do("reveal", piece="Pass/Duke", shown="all")
    assert lanes(masked.phone(), "Pass") == {"Ann": 0, "Mask": 7}
    later = campaign.start(heroes("Ann", "{name: Duke, lasting: true}", rest=BY_NAME))
    assert lanes(later.phone(), "Pass") == {"Ann": 0, "Mask": 7}
