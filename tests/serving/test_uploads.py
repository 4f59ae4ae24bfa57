"""Reading a picture or a roster keeps no lock, and a form sent twice still acts once."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy
from threading import Event

import pytest
from django.db import connection
from django.urls import reverse
from PIL import Image

from conflicts.admin import library_import
from conflicts.editing.library import add_to_library
from conflicts.models import Character, Submission
from conflicts.views import home, once
from tests.live.clients import SKIRMISH
from tests.pictures.drawing import plain, upload
from tests.prep.pages import Page

from .processes import PATIENCE

IMPORT = "/admin/conflicts/character/import/"

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def skirmish(make_scene):
    return make_scene(SKIRMISH)


@pytest.fixture
def locked_in(monkeypatch):
    """Notes, each time that a function is called, whether a transaction is open."""

    def watch(module, name):
        seen, function = [], getattr(module, name)

        def watched(*arguments, **options):
            seen.append(connection.in_atomic_block)
            return function(*arguments, **options)

        monkeypatch.setattr(module, name, watched)
        return seen

    return watch


@pytest.mark.parametrize("data", [plain(), b"no picture"], ids=["taken", "refused"])
@pytest.mark.parametrize("page", ["new character", "character", "participant", "scene"])
def test_the_admin_decodes_once_and_before_it_locks(gm, gm_client, skirmish, locked_in, page, data):
    row = {
        "new character": reverse("admin:conflicts_character_add"),
        "character": add_to_library(gm.pk, name="Hound"),
        "participant": skirmish.participants.last(),
        "scene": skirmish,
    }[page]
    opened, decoding = Page(gm_client, row), locked_in(Image, "open")
    (opened.save if data == plain() else opened.refused)({"name": "Wolf", "picture": upload(data)})
    assert decoding == [False]


def test_a_dialog_decodes_before_it_locks(gm_client, skirmish, locked_in):
    decoding, fields = locked_in(Image, "open"), {"picture": upload(plain()), "once": "k"}
    assert gm_client.post(f"{skirmish.get_absolute_url()}backdrop/", fields).status_code == 302
    assert decoding == [False]


def test_a_roster_is_read_and_previewed_with_no_lock_and_saved_once(gm_client, locked_in):
    reading = locked_in(library_import, "read_opened")
    preview = gm_client.post(IMPORT, {"rows": "name,HP\nBandit,40", "once": "first"})
    fields = {"upload": preview.context["form"]["upload"].value(), "existing": "add", "once": "k"}
    first, second = (gm_client.post(IMPORT, fields) for _ in range(2))
    assert (first.url, Character.objects.count()) == (second.url, 1)
    assert reading == [False, False]


def test_a_twin_waits_for_the_form_that_is_under_way(gm_client, table, monkeypatch):
    begun, twin_waits, create = Event(), Event(), home.create_scene

    def slowly(*arguments, **options):
        begun.set()
        assert twin_waits.wait(PATIENCE)
        return create(*arguments, **options)

    def send(client):
        answer = client.post(f"/tables/{table.pk}/quick-scene/", {"once": "k"})
        connection.close()
        return answer.url

    def record(request, record=once._record):
        submission, was_there = record(request)
        if was_there:
            twin_waits.set()
        return submission, was_there

    monkeypatch.setattr(home, "create_scene", slowly)
    monkeypatch.setattr(once, "_record", record)
    with ThreadPoolExecutor(2) as pool:
        first = pool.submit(send, gm_client)
        assert begun.wait(PATIENCE)
        twin = pool.submit(send, copy(gm_client))
    assert first.result() == twin.result() == table.scenes.get().get_absolute_url()


def test_a_form_whose_server_died_is_not_acted_on_again(gm_client, table, monkeypatch):
    address = f"/tables/{table.pk}/quick-scene/"
    gm_client.post(address, {"once": "k"})
    Submission.objects.update(led_to="")
    monkeypatch.setattr(once, "PATIENCE", 0.1)
    answer = gm_client.post(address, {"once": "k"})
    assert (answer.status_code, table.scenes.count()) == (409, 1)
    assert "may have been saved" in answer.text


def test_a_form_that_failed_can_be_sent_again(gm_client, table, monkeypatch):
    address = f"/tables/{table.pk}/quick-scene/"
    with monkeypatch.context() as patched:
        patched.setattr(home, "create_scene", None)
        with pytest.raises(TypeError):
            gm_client.post(address, {"once": "k"})
    assert gm_client.post(address, {"once": "k"}).url == table.scenes.get().get_absolute_url()
