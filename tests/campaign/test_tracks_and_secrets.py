"""How a long task's tracks pair, and that nothing is less secret in the next scene."""

import pytest

from conflicts.editing import parties

from .tables import heroes, lanes, names

RACE = """
sides:
  - {name: Heroes, participants: [Ann, Bob]}
  - {name: Raiders, participants: [{name: Corin, alias: The mask}, {name: Spy, shown: nothing}]}
objectives:
  - {name: Pass, difficulty: 9, lasting: true, tracks: [Heroes, Corin, Spy]}
"""
BY_NAME = "objectives: [{name: Pass, lasting: true}]"


def task(tracks="", **fields):
    more = "".join(f", {name}: {value}" for name, value in fields.items())
    return f"objectives: [{{name: Pass, lasting: true, tracks: [{tracks}]{more}}}]"


@pytest.fixture
def race(campaign):
    gm = campaign.start(RACE)
    for by, track in enumerate(("Heroes", "Corin", "Spy"), 1):
        gm.do("adjust-momentum", track=f"Pass/{track}", by=by)
    return gm


@pytest.mark.parametrize("listed", [BY_NAME, task("Heroes")])
def test_absent_rivals_keep_the_name_and_secrecy_that_players_had(campaign, race, listed):
    second = campaign.start(heroes("Cat", rest=listed))
    second.do("contribute", objective="Pass", participant="Cat", success=True)
    assert lanes(second, "Pass") == {"Heroes": 2, "The mask": 2, "Spy": 3}
    phone = second.phone()
    assert lanes(phone, "Pass") == {"Heroes": 2, "The mask": 2}
    assert "Corin" not in phone.page
    assert "Spy" not in phone.page


def test_a_rival_who_was_absent_finds_their_track_again(campaign, race):
    campaign.start(heroes("Cat", rest=BY_NAME))
    campaign.screen()
    third = campaign.start(heroes("Corin", rest=task("Corin")))
    third.do("contribute", objective="Pass", participant="Corin", success=True)
    assert lanes(third, "Pass") == {"Corin": 3, "Heroes": 1, "Spy": 3}


def test_back_in_the_first_scene_no_track_is_doubled(campaign, race):
    campaign.start(heroes("Cat", rest=BY_NAME)).do("adjust-momentum", track="Pass/The mask", by=2)
    race.do("catch-up")
    assert lanes(race, "Pass") == {"Heroes": 1, "Corin": 4, "Spy": 3}


def test_two_lone_tracks_pair(campaign):
    first = campaign.start(heroes("Ann", rest=task("Ann", difficulty=5)))
    first.do("adjust-momentum", track="Pass/Ann", by=2)
    assert lanes(campaign.start(heroes("Bob", rest=task("Bob"))), "Pass") == {"Bob": 2}


def test_tracks_that_have_paired_once_do_so_under_any_name(campaign):
    first = campaign.start(heroes("Ann", rest=task("Ann", difficulty=5)))
    campaign.start(heroes("Bob", rest=task("Heroes")))
    third = campaign.start(heroes("Bob", rest=task("Heroes, {name: Storm, members: []}")))
    third.do("adjust-momentum", track="Pass/Heroes", by=2)
    first.do("catch-up")
    assert lanes(first, "Pass") == {"Ann": 2, "Storm": 0}


def test_a_new_rival_joins_the_race_for_good(campaign):
    first = campaign.start(heroes("Ann", rest=task("Heroes", difficulty=5)))
    campaign.start(heroes("Ann", rest=task("Heroes, {name: Storm, members: [], start: 2}")))
    first.do("catch-up")
    assert lanes(first, "Pass") == {"Heroes": 0, "Storm": 2}


@pytest.mark.parametrize("tracks", ["", "Ann", "Bob", "Heroes", "Everyone", "Ann, Bob"])
@pytest.mark.parametrize("whose", ["Ann", "Heroes"])
def test_a_private_task_gains_no_members(campaign, tracks, whose):
    parties.join_by_name(campaign.table, ["Ann", "Bob"])
    first = campaign.start(heroes("Ann", rest=task(whose, difficulty=5, private="true")))
    first.do("adjust-momentum", track=f"Pass/{whose}", by=2)
    ann, bob = first.phone("Ann"), first.phone("Bob")
    campaign.start(heroes("Ann", "Bob", rest=task(tracks)))
    assert "Pass" not in bob.page
    assert "Pass" not in first.phone().page
    assert 2 in lanes(ann, "Pass").values()


@pytest.mark.parametrize(
    ("held", "asked", "level"),
    [("progress", "all", "progress"), ("progress", "name", "name"), ("nothing", "name", "nothing")],
)
def test_secrecy_is_the_holders_or_the_scenes_if_that_is_more(campaign, held, asked, level):
    campaign.start(task(difficulty=5)).do("reveal", piece="Pass", shown=held)
    assert campaign.start(task(shown=asked))["Pass"]["shown"] == level


def test_what_the_gm_has_revealed_is_not_hidden_again(campaign):
    first = campaign.start(task(difficulty=5, shown="nothing"))
    second = campaign.prepare(BY_NAME)
    first.do("reveal", piece="Pass", shown="all")
    second.do("start")
    first.do("catch-up")
    assert (first["Pass"]["shown"], second["Pass"]["shown"]) == ("all", "all")


def test_a_secret_is_kept_even_if_the_later_scene_is_played_first(campaign):
    campaign.prepare(RACE.replace("lasting: true", "lasting: true, shown: progress"))
    phone = campaign.start(heroes("Cat", rest=BY_NAME)).phone()
    assert phone["Pass"]["difficulty"] is None
    assert lanes(phone, "Pass") == {"Heroes": 0, "The mask": 0}


def test_a_foe_stays_in_disguise_with_their_numbers_hidden(campaign):
    foe = "{name: Corin, alias: The mask, lasting: true, meters: [{name: HP, max: 777}, MP]}"
    campaign.start(f"sides: [Heroes, {{name: Foes, participants: [{foe}]}}]")
    later = campaign.start(heroes("{name: Corin, lasting: true}"))
    phone = later.phone()
    assert names(phone, "participants") == ["The mask"]
    assert [(each["name"], each["max"]) for each in phone["The mask"]["meters"]] == [("HP", None)]
    later.do("reveal", piece="Corin", shown="all")
    assert [(each["name"], each["max"]) for each in phone["Corin"]["meters"]] == [("HP", None)]


def test_an_ended_scene_cannot_seem_to_hide_what_has_moved_on(campaign):
    first = campaign.start(task(difficulty=5, shown="progress"))
    first.do("end")
    campaign.screen()
    assert "moved on to The campaign" in first.refused(409, "reveal", piece="Pass", shown="name")
    first.do("reveal", piece="Pass", shown="all")


@pytest.mark.parametrize("tracks", ["", "Heroes, Corin"])
def test_what_stops_lasting_is_no_less_secret_in_the_scenes_to_come(campaign, race, tracks):
    later = campaign.prepare(heroes("Corin", rest=task(tracks)))
    race.do("reveal", piece="Pass", shown="progress")
    race.do("reveal", piece="Pass/Corin", shown="nothing")
    race.do("stop-lasting", piece="Pass")
    later.do("start")
    phone = later.phone()
    assert (phone["Pass"]["difficulty"], lanes(phone, "Pass")) == (None, {"Heroes": 0})
