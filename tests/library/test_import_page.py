from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from conflicts.models import Character, Table

from .files import as_bytes, library, load, older_foe


def preview(client, rows="", **files):
    uploads = [SimpleUploadedFile(name, as_bytes(content)) for name, content in files.items()]
    return post(client, rows=rows, uploads=uploads)


def save(client, page, **choices):
    return post(client, **{"existing": "update"} | page.context["form"].initial | choices)


def post(client, **data):
    return client.post(reverse("admin:conflicts_character_import"), data, follow=True)


def test_files_and_rows_are_shown_first_and_saved_afterwards(gm, gm_client):
    page = preview(gm_client, "name\tloot\n<b>Ōkami</b>\tpelt", ogre=older_foe(villain="vast"))
    for understood in ["HP 70", "&lt;b&gt;Ōkami&lt;/b&gt;", "“loot”", "“vast”"]:
        assert understood in page.text
    assert "<b>Ōkami" not in page.text
    assert library(gm) == []

    assert "Imported 2 characters: 2 new." in save(gm_client, page).text
    assert dict(library(gm)) == {"<b>Ōkami</b>": {}, "Bog Ogre": {"HP": 70, "MP": 40}}


def test_importing_again_shows_the_change_and_offers_to_leave_it(gm, gm_client):
    load(gm, "name,hp\nWolf,12")
    page = preview(gm_client, "name,hp\nWolf,15")
    assert "HP 12 → 15" in page.text
    assert "Leave them as they are" in page.text
    save(gm_client, page, existing="keep")
    assert library(gm) == [("Wolf", {"HP": 12})]
    save(gm_client, page)
    assert library(gm) == [("Wolf", {"HP": 15})]


def test_an_import_can_fill_a_party(gm_client, table):
    save(gm_client, preview(gm_client, "name\nAiko\nBren"), table=table.pk)
    assert [hero.name for hero in table.party.all()] == ["Aiko", "Bren"]
    assert Table.objects.get(pk=table.pk).revision > table.revision


def test_mistakes_are_told_and_the_pasted_rows_are_kept(gm_client):
    page = preview(gm_client, "name,hp\nWolf,lots", empty="")
    assert "empty: there are no characters in it." in page.text
    assert "Pasted rows, row 2: HP is “lots”" in page.text
    assert "Wolf,lots</textarea>" in page.text


def test_an_empty_form_says_what_it_needs(gm_client):
    assert "Choose a file, or paste some rows." in preview(gm_client, " ").text


def test_an_altered_preview_or_another_gms_table_is_refused(gm_client, colleague):
    page = preview(gm_client, "name\nWolf")
    theirs = Table.objects.create(owner=colleague, name="Theirs")
    assert "out of date" in save(gm_client, page, sheets="[]").text
    assert "out of date" in save(gm_client, page, table=theirs.pk).text
    assert not Character.objects.exists()


def test_a_stranger_must_sign_in(client, db):
    for page in "import", "download":
        assert "/login/" in client.get(reverse(f"admin:conflicts_character_{page}")).url
