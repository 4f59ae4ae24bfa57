import logging
import re

import pytest
from django.contrib.staticfiles import finders
from django.db import OperationalError
from django.test import Client
from django.urls import reverse

from conflicts.game_config import game_folders
from conflicts.models import Clock, Objective, Participant, Scene, Side
from conflicts.rules import limits
from conflicts.views.sign_in_links import issue_link
from tabletop.logs import DiscreetFormatter


def test_pages_are_compressed_and_locked_down(client, db):
    headers = client.get("/admin/login/", headers={"Accept-Encoding": "gzip"}).headers
    assert headers["Content-Encoding"] == "gzip"
    assert headers["Referrer-Policy"] == "same-origin"
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("host", "secure", "allowed"),
    [
        ("192.168.1.20:8000", False, {"'self'", "ws://192.168.1.20:8000"}),
        ("club.example", True, {"'self'", "wss://club.example"}),
        ("[fd00::5]:8000", False, {"'self'"}),
        ("a; script-src *", False, {"'self'"}),
    ],
)
def test_a_page_may_connect_to_its_own_socket_by_name(client, db, host, secure, allowed):
    response = client.get("/admin/login/", headers={"Host": host}, secure=secure)
    [sources] = re.findall(r"connect-src ([^;]+)", response["Content-Security-Policy"])
    assert set(sources.split()) == allowed


def test_a_wrong_address_gets_a_plain_page(client, db):
    response = client.get("/nowhere/")
    assert response.status_code == 404
    assert "ask your GM" in response.text


def test_a_form_with_too_many_fields_gets_a_plain_page(client, db, settings):
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 2
    response = client.post("/admin/login/", {"a": 1, "b": 2, "c": 3, "d": 4})
    assert response.status_code == 400
    assert "nothing was changed" in response.text


def test_a_crash_gets_a_plain_page(db, monkeypatch):
    monkeypatch.setattr("conflicts.views.account.holder_of", lambda token: 1 / 0)
    response = Client(raise_request_exception=False).get("/sign-in/x/")
    assert response.status_code == 500
    assert "Something went wrong" in response.text


def test_health_follows_the_database(client, db, monkeypatch):
    def unreachable(self):
        raise OperationalError

    assert client.get("/health/").json() == {"database": True}
    monkeypatch.setattr("django.db.models.QuerySet.exists", unreachable)
    response = client.get("/health/")
    assert (response.status_code, response.json()) == (503, {"database": False})


def test_every_static_file_that_a_template_names_exists(settings):
    """Tests run without the manifest, which turns a missing file into a broken page."""
    names = {
        name
        for folder in (settings.BASE_DIR / "templates", *game_folders("templates"))
        for template in folder.rglob("*.html")
        for name in re.findall(r"{% static ['\"](.+?)['\"]", template.read_text("utf-8"))
    }
    assert "five-rings.js" in names
    assert [name for name in names if not finders.find(name)] == []


@pytest.mark.parametrize("wording", ["Not Found: {}", 'WebSocket "/ws{}" 403', "Bad {}?x=1"])
def test_the_log_hides_what_lets_people_in(gm, table, wording):
    token = issue_link(gm).split("/")[2]
    links = {
        table.code: f"/t/{table.code}/",
        table.code[:9]: f"/t/{table.code[:9]}",
        table.watch_code: f"/anywhere/{table.watch_code}/",
        token: f"/sign-in/{token}/",
    }
    for secret, path in links.items():
        error = ValueError(path)
        record = logging.makeLogRecord(
            {"msg": wording.format(path), "exc_info": (ValueError, error, None)}
        )
        line = DiscreetFormatter().format(record)
        assert secret not in line
        assert line.count("[hidden]") == 2


@pytest.mark.parametrize("kind", ["", "battle"])
def test_the_admin_form_of_the_largest_scene_is_under_the_field_cap(
    gm_client, table, settings, kind
):
    scene = Scene.objects.create(table=table, name="War", kind=kind)
    page = gm_client.get(reverse("admin:conflicts_scene_change", args=[scene.pk])).context
    most = {
        Side: limits.SIDES,
        Participant: limits.PARTICIPANTS,
        Objective: limits.OBJECTIVES,
        Clock: limits.CLOCKS,
    }
    formsets = [inline.formset for inline in page["inline_admin_formsets"]]
    fields = sum(most[rows.model] * len(rows.empty_form.fields) for rows in formsets)
    assert 1000 < fields < settings.DATA_UPLOAD_MAX_NUMBER_FIELDS
