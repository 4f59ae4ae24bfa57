"""No form of the admin, nor any other that makes a scene, acts twice when it is sent twice."""

import re
from html import unescape
from urllib.parse import urljoin, urlsplit

import pytest
from django.apps import apps
from django.urls import reverse

from conflicts.models import Submission, User
from conflicts.views import once

from .pages import Page, change_url

SCENES, LIBRARY = "/admin/conflicts/scene/", "/admin/conflicts/character/"
FORM = re.compile(r'(<form[^>]*method="post"[^>]*>)(.*?)</form>', re.DOTALL)


def walk(client):
    """Each form that can be reached from the admin's front page: where it goes, and its fields."""
    addresses = ["/admin/"]
    for address in addresses:
        answer = client.get(address)
        if not answer["Content-Type"].startswith("text/html"):
            continue
        for link in re.findall(r'<a[^>]*\shref="([^"]+)"', answer.text):
            path = urlsplit(urljoin(address, unescape(link))).path
            if path.startswith(("/admin/", "/tables/")) and path not in addresses:
                addresses.append(path)
        for tag, fields in FORM.findall(answer.text):
            action = re.search(r'action="([^"]+)"', tag)
            yield urljoin(address, action[1] if action else ""), fields


def test_every_form_has_a_key_that_its_view_checks(gm, gm_client, party, skirmish, monkeypatch):
    User.objects.filter(pk=gm.pk).update(is_superuser=True)
    # Choosing a language stores nothing, and a row cannot be deleted twice.
    harmless = (reverse("set_language"), "/delete/")
    forms = [form for form in walk(gm_client) if not form[0].endswith(harmless)]
    assert [action for action, fields in forms if 'name="once"' not in fields] == []

    actions = {action for action, _ in forms}
    assert {
        change_url(skirmish.objectives.get().tracks.first()),
        reverse("duplicate", args=[skirmish.pk]),
        reverse("new-battle", args=[skirmish.table_id]),
        f"{LIBRARY}import/",
    } <= actions
    monkeypatch.setattr(once, "_record", lambda request: (Submission(led_to="/seen/"), True))
    answers = {action: gm_client.post(action, {"once": "k"}).get("Location") for action in actions}
    assert answers == dict.fromkeys(actions, "/seen/")


def test_a_deletion_that_is_sent_twice_deletes_one_scene(gm_client, skirmish, make_scene):
    other = make_scene({"name": "Ford", "draft": True})
    for _ in range(2):
        assert gm_client.post(f"{SCENES}{skirmish.pk}/delete/", {"post": "yes"}).status_code == 302
    assert list(other.table.scenes.all()) == [other]


def rows():
    return sum(model.objects.count() for model in apps.get_app_config("conflicts").get_models())


def creating(scene):
    hero, foes = scene.table.party.first(), scene.sides.last()
    return {
        "new scene": (f"{SCENES}add/", {"name": "Ford"}),
        "new lines": (change_url(scene), {"clocks-1-name": "Dawn", "clocks-1-size": 4}),
        "new table": ("/admin/conflicts/table/add/", {"name": "Fridays"}),
        "new character": (f"{LIBRARY}add/", {"name": "Ogre"}),
        "battle": (reverse("new-battle", args=[scene.table_id]), {}),
        "duplicate all": (SCENES, {"action": "duplicate", "_selected_action": scene.pk}),
        "add to a scene": (
            LIBRARY,
            {"action": "add_to_scene", "_selected_action": hero.pk, "side": foes.pk, "count": 1},
        ),
    }


@pytest.mark.parametrize(
    "form",
    [
        *("new scene", "new lines", "new table", "new character"),
        *("battle", "duplicate all", "add to a scene"),
    ],
)
def test_a_page_that_is_sent_twice_creates_once(gm_client, party, skirmish, form):
    address, typed = creating(skirmish)[form]
    page, before = Page(gm_client, address), rows()
    first, after = page.save(typed), rows()
    assert after > before + 1  # more than the record of its key
    assert (page.save(typed).url, rows()) == (first.url, after)


@pytest.mark.parametrize("button", ["duplicate", "run-again", "quick-scene"])
def test_a_button_that_is_pressed_twice_makes_one_scene(gm_client, skirmish, button):
    address = reverse(button, args=[skirmish.table_id if button == "quick-scene" else skirmish.pk])
    first, second = (gm_client.post(address, {"once": "k"}) for _ in range(2))
    assert (first.url, skirmish.table.scenes.count()) == (second.url, 2)
