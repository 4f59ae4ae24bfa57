"""A GM reaches only their own rows, on every page that the admin has."""

import pytest
from django.contrib import admin
from django.contrib.contenttypes.models import ContentType
from django.urls import reverse

from conflicts.models import Character, Table, User

from .pages import Page, change_url, text_of

OWNED = [model for model in admin.site._registry if model is not User]
THEIRS = """
name: Hush scene
sides: [{name: Hush side, participants: [Hush hero]}]
objectives: [{name: Hush objective, difficulty: 2, tracks: [{name: Hush track, members: []}]}]
clocks: [{name: Hush clock, size: 4}]
"""


@pytest.fixture
def their_table(colleague, make_scene):
    table = Table.objects.create(owner=colleague, name="Hush table")
    Character.objects.create(owner=colleague, table=table, name="Hush hero")
    make_scene(THEIRS, table=table)
    return table


def url(model, page, *args):
    return reverse(f"admin:conflicts_{model._meta.model_name}_{page}", args=args)


@pytest.mark.parametrize("superuser", [False, True])
@pytest.mark.parametrize("model", OWNED)
def test_no_page_shows_or_changes_a_colleagues_row(
    gm, gm_client, party, skirmish, their_table, model, superuser
):
    User.objects.filter(pk=gm.pk).update(is_superuser=superuser)
    Table.objects.create(owner=gm, name="A second, so that filters appear")
    mine = model.objects.for_gm(gm).first()
    theirs = model.objects.for_gm(their_table.owner).first()

    my_page = Page(gm_client, mine)
    assert mine.name in my_page.text
    assert "Hush" not in my_page.text
    pages = [url(model, "changelist"), url(model, "changelist") + "?q=ush", url(model, "add")]
    pages += [url(model, page, theirs.pk) for page in ("change", "delete", "history")]
    for page in pages:
        assert "Hush" not in text_of(gm_client.get(page, follow=True))

    gm_client.post(change_url(theirs), my_page.values | {"name": "Taken"})
    gm_client.post(url(model, "delete", theirs.pk), {"post": "yes"})
    selected = {"action": "delete_selected", "_selected_action": theirs.pk, "post": "yes"}
    gm_client.post(url(model, "changelist"), selected)
    assert model.objects.get(pk=theirs.pk).name.startswith("Hush")


def test_a_colleagues_row_cannot_be_chosen(gm_client, skirmish, their_table):
    added = Page(gm_client, "/admin/conflicts/scene/add/").send(
        {"name": "Mine", "table": their_table.pk}
    )
    assert "table" in added.context["adminform"].form.errors
    page = Page(gm_client, skirmish)
    for field, row in {
        "participants-2-0-character": their_table.party.get(),
        "participants-0-side": their_table.scenes.get().sides.get(),
    }.items():
        assert "Select a valid choice" in text_of(page.send({field: row.pk}))


def test_the_admin_gives_away_no_tables_link(gm_client, their_table):
    kind = ContentType.objects.get_for_model(Table)
    assert gm_client.get(f"/admin/r/{kind.pk}/{their_table.pk}/").status_code == 404


def test_only_a_superuser_adds_gms_and_they_are_staff(gm, gm_client):
    User.objects.filter(pk=gm.pk).update(is_superuser=False)
    assert gm_client.get(url(User, "changelist")).status_code == 403
    User.objects.filter(pk=gm.pk).update(is_superuser=True)
    password = dict.fromkeys(["password1", "password2"], "a long way to the sea")
    Page(gm_client, url(User, "add")).save(
        {"username": "noor", "usable_password": "true", **password}
    )
    noor = User.objects.get(username="noor")
    assert (noor.is_staff, noor.is_superuser) == (True, False)
