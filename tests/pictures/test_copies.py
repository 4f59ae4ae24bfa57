"""Pictures go wherever their rows are copied, and go for good with the last of them."""

import pytest

from conflicts.editing import library, parties, removing
from conflicts.files.pictures import give_picture
from conflicts.files.reading import FileError
from conflicts.files.scenes import export_scene
from conflicts.models import Character, Picture
from tests.campaign.tables import ANN, heroes
from tests.web.cast import GameMaster

from .drawing import backdrop, faces, plain


def paint(master, name, colour):
    give_picture(master.scene.participants.get(key=master[name]["key"]), plain(colour))


@pytest.fixture
def painted(camp):
    give_picture(camp.table.party.get(name="Aiko"), plain("red"))
    paint(camp, "Ogre", "lime")
    give_picture(camp.scene, plain("blue"))
    return camp


@pytest.mark.parametrize("way", ["duplicate", "run-again"])
def test_a_copy_shares_the_pictures_and_outlives_its_source(painted, way):
    assert painted.client.post(f"{painted.route}prep/{way}/").status_code == 302
    copy = GameMaster(painted.client, painted.table.scenes.filter(is_campaign=False).last())
    removing.delete_scene(painted.scene)
    assert (faces(copy), backdrop(copy)) == ({"Aiko": "red", "Ogre": "lime"}, "blue")
    assert Picture.objects.count() == 3


def test_a_picture_goes_with_the_last_row_that_has_it(painted, gm):
    painted.do("remove", thing="Ogre")
    painted.do("undo")
    assert faces(painted)["Ogre"] == "lime"
    painted.do("redo")
    library.delete_characters(gm.pk, Character.objects.all())
    assert faces(painted) == {"Aiko": "red"}
    removing.delete_table(painted.table)
    assert not Picture.objects.exists()


def test_copies_of_a_library_foe_follow_its_portrait(camp, gm):
    wolf = library.add_to_library(gm.pk, name="Wolf")
    camp.do("add", line="Wolf x2", side="Foes")
    for colour in ("gray", "white"):
        give_picture(wolf, plain(colour))
        assert faces(camp.phone()) == {"Wolf 1": colour, "Wolf 2": colour}


def test_a_recruit_takes_their_portrait_to_the_library_and_then_follows_it(campaign):
    first = campaign.start(heroes("Ann"))
    paint(first, "Ann", "red")
    first.arrange("recruit")
    assert faces(campaign.quick_scene()) == {"Ann": "red"}
    give_picture(campaign.table.party.get(), plain("blue"))
    assert faces(first) == {"Ann": "blue"}


def test_a_hero_who_is_there_by_name_alone_shows_the_party_s_portrait(campaign):
    scene = campaign.start(heroes("Ann"))
    parties.join_by_name(campaign.table, ["Ann"])
    give_picture(campaign.table.party.get(), plain("red"))
    assert faces(scene) == {"Ann": "red"}


def test_someone_who_lasts_has_one_face(campaign):
    first = campaign.start(heroes(ANN))
    paint(first, "Ann", "red")
    second = campaign.start(heroes("{name: Ann, lasting: true}"))
    scenes = first, second, campaign.screen()
    assert [faces(each)["Ann"] for each in scenes] == ["red"] * 3
    paint(second, "Ann", "blue")
    assert [faces(each)["Ann"] for each in scenes] == ["blue"] * 3
    assert Picture.objects.count() == 1
    dialog = f"{second.route}portrait/{second['Ann']['key']}/"
    assert 'type="radio"' not in second.client.get(dialog).text
    second.client.post(dialog, {"remove": "own"})
    assert [faces(each) for each in scenes] == [{}] * 3


def test_a_scene_file_has_no_pictures_and_can_name_none(camp, make_scene):
    before = export_scene(camp.scene)
    paint(camp, "Ogre", "lime")
    give_picture(camp.scene, plain())
    assert export_scene(camp.scene) == before
    with pytest.raises(FileError, match="portrait"):
        make_scene(heroes("{name: Ann, portrait: ann.png}", rest="name: A scene"))
