"""Any slip can be mended on the dashboard."""

import html
import json
import re

import pytest

from conflicts.editing import mending
from conflicts.models import Participant

from .cast import HTMX

GHOULS = """
name: Wreck
sides:
  - {name: Heroes, participants: [Pia]}
  - name: Foes
    participants: [{name: Ghoul, alias: Sailor, count: 2, turns: 2, meters: [{name: HP, max: 30}]}]
"""


def names(visitor):
    return [each["name"] for each in visitor.board["participants"]]


class Dialog:
    """An Edit dialog, which sends back what it was opened with."""

    def __init__(self, gm, thing):
        self.gm, self.key = gm, gm[thing]["key"]
        self.read(gm.client.get(f"{gm.route}forms/edit/?thing={self.key}", headers=HTMX))
        self.fields = {
            name: value for name, value in json.loads(self.opened).items() if value is not None
        }

    def read(self, answer):
        self.page = answer.text
        self.opened = html.unescape(re.search(r'name="opened" value="([^"]*)"', self.page)[1])

    def save(self, **typed):
        self.fields |= typed
        headers = HTMX | {"HX-Trigger": "dialog-form"}
        answer = self.gm.send("edit", headers, thing=self.key, opened=self.opened, **self.fields)
        if answer.status_code != 200:
            self.read(answer)
        return answer.status_code


def meter(visitor, name):
    return visitor[name]["value"], visitor[name]["max"]


def test_a_dialog_left_open_does_not_undo_a_later_edit(fight):
    old = Dialog(fight, "Ogre")
    assert Dialog(fight, "Ogre").save(alias="A shape") == 200
    assert old.save(turns=3) == 200
    assert fight.phone()["A shape"]["turns_left"] == 3


def test_of_two_edits_of_one_field_the_later_is_told_and_keeps_what_was_typed(fight):
    old = Dialog(fight, "Ogre")
    Dialog(fight, "Ogre").save(turns=4, alias="A shape")
    assert old.save(turns=3, notes="Limps") == 409
    assert "Turns was changed to “4”" in old.page
    assert "Limps" in old.page
    assert fight["Ogre"]["turns"] == 4
    assert old.save() == 200
    assert [fight["Ogre"][name] for name in ("turns", "alias", "notes")] == [3, "A shape", "Limps"]


def test_who_is_on_a_track_can_be_changed(fight):
    fight.do("adjust-momentum", track="Douse/Everyone", by=2)
    assert Dialog(fight, "Douse/Everyone").save(members=["Bren"]) == 200
    assert fight["Douse/Bren"]["momentum"] == 2
    fight.do("take-turn", participant="Aiko")
    assert "on no track" in fight.refused(409, "contribute", objective="Douse")
    assert Dialog(fight, "Douse/Bren").save(members=[]) == 200
    fight.do("contribute", objective="Douse", success=True)
    assert fight["Douse/Everyone"]["momentum"] == 3


def test_initiative_can_be_edited_while_sides_alternate(fight):
    Dialog(fight, "Ogre").save(initiative=12)
    assert fight["Ogre"]["initiative"] == 12


def test_a_corrected_maximum_keeps_the_damage_and_is_logged(fight):
    fight.do("add", line="Troll hp400")
    fight.do("adjust-meter", meter="Troll/HP", by=-12)
    dialog = Dialog(fight, "Troll/HP")
    assert 'data-damage="12"' in dialog.page
    dialog.save(max=40)
    assert meter(fight, "Troll/HP") == (28, 40)
    assert fight.log[-1] == "Troll: the maximum of HP changes to 40, now 28."
    assert "maximum" not in " ".join(fight.phone().log)
    fight.do("undo")
    assert meter(fight, "Troll/HP") == (388, 400)


def test_a_value_that_is_typed_beside_a_maximum_counts_from_then_on(fight):
    fight.do("adjust-meter", meter="Aiko/HP", by=-2)
    Dialog(fight, "Aiko/HP").save(max=1)
    assert meter(fight, "Aiko/HP") == (0, 1)
    Dialog(fight, "Aiko/HP").save(max=40, value=10)
    assert meter(fight, "Aiko/HP") == (10, 40)
    Dialog(fight, "Aiko/HP").save(max=45)
    assert meter(fight, "Aiko/HP") == (15, 45)
    assert Dialog(fight, "Aiko/HP").save(value=46) == 400


def test_a_renamed_meter_keeps_its_role(fight):
    Dialog(fight, "Aiko/Strife").save(name="Nerves")
    fight.do("take-turn", participant="Aiko")
    fight.do("roll-and-keep", ring=1, kept_ring="ST", target_number=1, objective="Douse")
    assert fight["Aiko/Nerves"]["value"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("thing", ["Ogre", "Ogre/HP", "Douse", "Douse/Bren", "Roof"])
def test_what_was_played_can_be_removed_and_undo_still_goes_all_the_way(fight, thing):
    fight.do("add-track", objective="Douse", members="Bren", shown="all")
    fight.do("take-turn", participant="Bren")
    fight.do("contribute", objective="Douse", success=True)
    fight.do("award", track="Douse/Bren")
    fight.do("take-turn", participant="Ogre")
    fight.do("add-condition", participant="Aiko", name="Held", until="turn-end", anchor="Ogre")
    fight.do("adjust-meter", meter="Ogre/HP", by=-9)
    fight.do("tick", clock="Roof", by=1)
    key, phone = fight[thing]["key"], fight.phone()
    fight.do("remove", thing=thing)
    assert key not in fight.page + phone.page
    for move in ["undo"] * 9 + ["redo"] * 9:
        fight.do(move)
    assert key not in fight.page + phone.page
    assert (fight.board["redo"], fight.board["may_act"]) == (None, [fight["Aiko"]["key"]])
    assert fight.client.get(f"{fight.route}recap/").status_code == 200


def test_an_undo_into_a_round_that_a_removal_emptied_can_be_played_on(fight):
    for name in ("Aiko", "Ogre", "Bren", "Ogre"):
        fight.do("take-turn", participant=name)
    mending.remove_from_play(fight.scene.pk, [fight["Ogre"]["key"]])
    assert fight.board["round"] == 2
    assert fight.do("undo")["round"] == 1
    assert "End round" in fight.page
    assert fight.do("end-round")["round"] == 2


def test_a_removal_gives_no_secret_away(run):
    spy = {"name": "Spy", "shown": "nothing"}
    boss = {"name": "Boss", "meters": [{"name": "HP", "max": 9}, {"name": "Doom", "max": 3}]}
    tracks = ["Pia", {"name": "Spy", "members": ["Pia 2"]}]
    sides = [
        {"name": "Us", "participants": ["Pia", "Pia 2"]},
        {"name": "Them", "participants": [spy, boss]},
    ]
    gm = run({"sides": sides, "objectives": [{"name": "Race", "difficulty": 3, "tracks": tracks}]})
    gm.do("remove", thing="Spy")
    gm.do("remove", thing="Boss/HP")
    assert not re.search("Spy|Doom", gm.phone().page)


def test_what_others_rest_on_is_not_removed(fight):
    assert "last track" in fight.refused(409, "remove", thing="Douse/Everyone")
    assert "participants" in fight.refused(409, "remove", thing="Foes")
    fight.do("add-side", name="Crowd")
    fight.do("remove", thing="Crowd")
    assert len(fight.board["sides"]) == 2


def test_foes_that_were_undone_give_their_numbers_back(fight):
    fight.do("add", line="Wolf x3 hp10")
    fight.do("undo")
    assert "Wolf 2" not in fight.page
    fight.do("redo")
    assert "Wolf 2" in fight.page
    fight.do("undo")
    fight.do("add", line="Wolf x2 hp12")
    assert names(fight)[4:] == ["Wolf 1", "Wolf 2"]
    assert meter(fight, "Wolf 1/HP") == (12, 12)


@pytest.mark.parametrize("line", ["Ghoul", "ghoul", "Ghoul 3"])
def test_one_more_of_a_foe_has_the_same_numbers_and_disguise(run, line):
    gm = run(GHOULS)
    gm.do("adjust-meter", meter="Ghoul 2/HP", by=-9)
    gm.do("reveal", piece="Ghoul 2", shown="nothing")
    gm.do("reveal", piece="Ghoul 2", shown="alias")
    gm.do("add", line=line)
    assert (gm["Ghoul 3"]["turns_left"], meter(gm, "Ghoul 3/HP")) == (2, (30, 30))
    assert names(gm.phone()) == ["Pia", "Sailor 1", "Sailor 2", "Sailor 3"]


@pytest.mark.parametrize(
    ("line", "made"),
    [
        ("Orc 40hp", "Orc: HP 40"),
        ("Imp hp:12 mp=3", "Imp: HP 12, MP 3"),
        ("Troll 3x", "Troll 1 to Troll 3"),
        ("2 Rats (4 hit points)", "Rats 1 to Rats 2: HP 4"),
        ("Ettin 3 turns", "Ettin: turns 3"),
        ("Sniper hidden", "Sniper: secret"),
        ("Hidden Blade", "Hidden Blade"),
        ("Stone Statue 2", "Stone Statue 2"),
        ("Ghoul", "Ghoul 3: HP 30, turns 2, as Sailor"),
        ("Tide countdown 4 waiting", "Tide: a countdown of 4 sections, off stage"),
        ("Flee objective 5", "Flee: an objective of difficulty 5"),
    ],
)
def test_the_entry_line_shows_what_it_will_make(run, line, made):
    gm = run(GHOULS)
    shown = gm.client.get(f"{gm.route}preview/", {"line": line}).text
    assert " ".join(re.sub("<[^>]+>", "", shown).split()) == made
    assert Participant.objects.count() == 3
    gm.do("add", line=line)


@pytest.mark.parametrize(
    "line",
    ["Orc hpp40", "Orc 40hpp", "Orc ac15", "Orc 40/40", "Ogre 3 truns", "Spy hiden", "hidden Spy"],
)
def test_a_slip_never_becomes_a_name(fight, line):
    assert "is unclear" in fight.refused(400, "add", line=line)
    assert "is unclear" in fight.client.get(f"{fight.route}preview/", {"line": line}).text
