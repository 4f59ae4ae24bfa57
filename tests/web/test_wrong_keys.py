"""A key of the wrong sort is malformed in every command and dialog, for the GM and for a seat."""

import pytest

from conflicts.commands.fields import KeyField
from conflicts.commands.registry import COMMANDS, find_in
from conflicts.commands.seated import SeatCommand
from conflicts.store import history
from tests.web.cast import HTMX, JSON, GameMaster

HERO = {
    "name": "Aiko",
    "attributes": {"dex": 8, "ins": 8, "mig": 8, "wlp": 8},
    "rings": {"air": 2, "earth": 2, "fire": 2, "water": 2, "void": 2},
    "command": 2,
    "meters": [{"name": "HP", "max": 40}],
}
ARMY = {"strength": 30, "discipline": 20}
SIDES = [{"name": "Heroes", "participants": [HERO]}, {"name": "Foes", "participants": ["Ogre"]}]
ARMIES = [
    side | {"army": ARMY, "commander": name}
    for side, name in zip(SIDES, ("Aiko", "Ogre"), strict=True)
]
GOALS = {
    "objectives": [{"name": "Douse", "difficulty": 6, "shown": "all"}],
    "clocks": [{"name": "Roof", "size": 6}],
}
SCENES = {
    "fabula": {"game": "fabula", "dice": "two-dice", "sides": SIDES},
    "five-rings": {"game": "five-rings", "dice": "roll-and-keep", "sides": SIDES},
    "intrigue": {"kind": "intrigue", "sides": SIDES},
    "battle": {"kind": "battle", "sides": ARMIES},
}


def wrong_keys(snapshot, name):
    """Yields a field of the command, with a key of each sort that the field does not take."""
    one_of_each = {noun: key for key, noun in reversed(snapshot.conflict.prep.nouns.items())}
    assert len(one_of_each) == 6
    for field_name, field in find_in(snapshot.conflict, name)(snapshot).fields.items():
        if isinstance(field, KeyField):
            yield from (
                (field_name, key) for noun, key in one_of_each.items() if noun not in field.nouns
            )


@pytest.mark.slow
@pytest.mark.parametrize("scene", SCENES)
def test_a_key_of_the_wrong_sort_is_a_400(gm_client, make_scene, scene):
    gm = GameMaster(gm_client, make_scene(SCENES[scene] | GOALS))
    gm.do("start")
    gm.send("take-turn", participant="Aiko", out_of_turn=True)
    gm.arrange("recruit")
    gm.arrange("players-act")
    phone, snapshot, before = gm.phone("Aiko"), history.load(gm.scene.pk), gm.board
    gm.client.raise_request_exception = phone.client.raise_request_exception = False
    answers = {}
    for name in COMMANDS:
        command = find_in(snapshot.conflict, name)
        senders = {"gm": gm, "seat": phone} if issubclass(command, SeatCommand) else {"gm": gm}
        for who, visitor in senders.items():
            for field, key in wrong_keys(snapshot, name):
                get, form = visitor.client.get, f"{visitor.route}forms/{name}/"
                case, sent = (who, name, field, snapshot.conflict.prep.nouns[key]), {field: key}
                answers[case] = visitor.client.post(f"{visitor.route}{name}/", sent, headers=JSON)
                if command.title:
                    answers[*case, "dialog"] = get(form, sent, headers=HTMX)
                if command.title and key in snapshot.conflict.prep.clocks:  # It is drawn again.
                    answers[*case, "page"] = visitor.client.post(f"{visitor.route}{name}/", sent)
                if command.preview_template:
                    assert get(form, sent | {"preview": ""}).status_code == 200, case
    assert len(answers) > 500
    assert {
        case: each.status_code for case, each in answers.items() if each.status_code != 400
    } == {}
    assert gm.board == before
