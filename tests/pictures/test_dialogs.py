"""Choosing a picture on the dashboard and on a phone."""

from conflicts.models import Picture
from tests.web.cast import HTMX, GameMaster

from .drawing import backdrop, faces, plain, upload


def choose(master, name, colour=None, **fields):
    fields |= {"picture": upload(plain(colour))} if colour else {}
    return master.client.post(f"{master.route}portrait/{master[name]['key']}/", fields)


def choose_own(phone, name, colour=None, **fields):
    fields |= {"picture": upload(plain(colour))} if colour else {}
    return phone.client.post(f"{phone.route}portrait/{phone.gm.character(name)}/", fields)


def test_a_portrait_is_set_replaced_removed_and_undone_and_twice_is_as_once(camp):
    phone = camp.phone()
    for colour in ("red", "blue", "blue"):
        assert choose(camp, "Ogre", colour, once="same").url == camp.route
        assert faces(phone) == faces(camp) == {"Ogre": colour}
    for _twice in range(2):
        assert choose(camp, "Ogre", remove="own").url == camp.route
    for expected in ({}, {"Ogre": "blue"}, {"Ogre": "red"}):
        assert faces(phone) == expected
        camp.do("undo")
    choose(camp, "Ogre", "lime")
    assert Picture.objects.count() == 1


def test_a_backdrop_is_set_and_removed(camp):
    address = f"{camp.route}backdrop/"
    answer = camp.client.post(address, {"picture": upload(plain("blue"))}, headers=HTMX)
    assert (answer.status_code, backdrop(camp.phone())) == (204, "blue")
    assert f"pictures/{camp.board['backdrop']}" in camp.client.get(address).text
    camp.client.post(address, {"remove": "own"})
    assert backdrop(camp) is None
    camp.do("undo")
    assert backdrop(camp) == "blue"


def test_a_wrong_file_or_none_leaves_the_portrait(camp):
    choose(camp, "Ogre", "red")
    for fields, why in (({"picture": upload(b"%PDF")}, "not a picture"), ({}, "Choose a picture")):
        answer = choose(camp, "Ogre", **fields)
        assert (answer.status_code, why in answer.text) == (400, True)
    assert faces(camp) == {"Ogre": "red"}


def test_foes_of_one_name_share_a_portrait_with_those_who_come_later(camp):
    choose(camp, "Goblin 1", "lime", whom="alike")
    camp.do("add", line="Goblin", side="Foes")
    assert faces(camp) == dict.fromkeys(["Goblin 1", "Goblin 2", "Goblin 3"], "lime")
    choose(camp, "Goblin 2", "red", whom="one")
    assert list(faces(camp).values()) == ["lime", "red", "lime"]
    assert Picture.objects.count() == 2


def test_a_scene_s_own_portrait_comes_before_the_library_s(camp):
    choose(camp, "Aiko", "red", whom="library")
    choose(camp, "Aiko", "blue", whom="one")
    assert faces(camp) == {"Aiko": "blue"}
    for _twice in range(2):
        choose(camp, "Aiko", remove="own")
    assert faces(camp) == {"Aiko": "red"}
    choose(camp, "Aiko", "blue", whom="one")
    choose(camp, "Aiko", "lime", whom="library")
    assert faces(camp) == {"Aiko": "lime"}
    choose(camp, "Aiko", remove="library")
    assert faces(camp) == {}
    camp.do("undo")
    assert faces(camp) == {"Aiko": "lime"}


def test_a_player_chooses_their_own_only_if_the_gm_allows_it(camp):
    aiko, watcher = camp.phone("Aiko"), camp.phone()
    assert "Choose a portrait" not in aiko.page
    assert choose_own(aiko, "Aiko", "red").status_code == 403
    camp.arrange("portraits-on")
    assert "Choose a portrait for Aiko" in aiko.page
    assert "pictures.js" not in aiko.page
    assert choose_own(aiko, "Bren", "red").status_code == 403
    assert choose_own(watcher, "Aiko", "red").status_code == 403
    assert faces(camp) == {}
    assert choose_own(aiko, "Aiko", "red").url == aiko.route
    assert faces(watcher) == {"Aiko": "red"}
    camp.arrange("portraits-off")
    assert choose_own(aiko, "Aiko", remove="own").status_code == 403
    assert faces(watcher) == {"Aiko": "red"}


def test_a_seat_s_dialog_shows_no_portrait_of_a_hero_who_is_off_stage(camp):
    camp.arrange("portraits-on")
    choose(camp, "Aiko", "red", whom="library")
    aiko, token = camp.phone("Aiko"), camp["Aiko"]["portrait"]
    address = f"{aiko.route}portrait/{camp.character('Aiko')}/"
    assert token in aiko.client.get(address).text
    camp.do("withdraw", piece="Aiko")
    assert token not in aiko.client.get(address).text
    assert aiko.client.get(f"{aiko.route}pictures/{token}").status_code == 404


def test_a_player_s_own_portrait_shows_over_the_gm_s(camp, make_scene):
    cast = {"sides": [{"name": "Heroes", "participants": ["Aiko"]}]}
    prepared = GameMaster(camp.client, make_scene(cast))
    for master in (camp, prepared):
        choose(master, "Aiko", "blue", whom="one")
    camp.arrange("portraits-on")
    choose_own(camp.phone("Aiko"), "Aiko", "red")
    assert faces(camp.phone()) == faces(prepared) == {"Aiko": "red"}
