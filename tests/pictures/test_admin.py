"""Choosing a picture on the admin's pages."""

import pytest
from django.urls import reverse

from conflicts.files.pictures import give_picture
from conflicts.models import Character, Picture
from tests.prep.pages import Page

from .drawing import backdrop, faces, plain, upload


@pytest.fixture(params=["character", "participant", "scene"])
def row(request, camp):
    model = {"character": camp.table.party, "participant": camp.scene.participants}
    return model[request.param].get(name="Aiko") if request.param in model else camp.scene


def shown(camp):
    return faces(camp).get("Aiko") or backdrop(camp)


def test_a_page_sets_keeps_and_clears_its_picture(camp, row):
    opened_before = Page(camp.client, row)
    Page(camp.client, row).save({"picture": upload(plain("blue"))})
    opened_before.save({"notes": "Tall"})
    assert shown(camp) == "blue"
    page = Page(camp.client, row)
    assert f'src="/pictures/{Picture.objects.get().token}"' in page.text
    page.save({"picture-clear": "on"})
    assert (shown(camp), Picture.objects.count()) == (None, 0)


def test_a_wrong_file_costs_no_typing_and_no_picture(camp, row):
    give_picture(row, plain("red"))
    page = Page(camp.client, row).refused({"picture": upload(b"PK"), "notes": "Tall"})
    assert "not a picture" in page.text
    assert (page.values["notes"], shown(camp)) == ("Tall", "red")


def test_a_page_that_is_refused_asks_for_its_picture_again(camp, row):
    page = Page(camp.client, row)
    assert "choose it again" not in page.text
    assert "choose it again" in page.refused({"picture": upload(plain()), "name": ""}).text
    assert not Picture.objects.exists()


def test_a_new_character_that_is_sent_twice_has_one_portrait(gm_client):
    page = Page(gm_client, reverse("admin:conflicts_character_add"))
    for _twice in range(2):
        page.save({"name": "Wolf", "picture": upload(plain())})
    assert Character.objects.get().portrait == Picture.objects.get()
