import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from conflicts.models import Character, Table

from .files import as_bytes, library, load, older_foe


def preview(client, rows="", **files):
    uploads = [SimpleUploadedFile(name, as_bytes(content)) for name, content in files.items()]
    return post(client, rows=rows, uploads=uploads)


def save(client, page, **choices):
    upload = page.context["form"].initial["upload"]
    return post(client, **{"existing": "update", "upload": upload} | choices)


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
    assert "out of date" in save(gm_client, page, upload="[]").text
    assert "out of date" in save(gm_client, page, table=theirs.pk).text
    assert not Character.objects.exists()


def test_a_stranger_must_sign_in(client, db):
    for page in "import", "download":
        assert "/login/" in client.get(reverse(f"admin:conflicts_character_{page}")).url


def choose(client, page, *fields, heading_row, **more):
    """Sends the preview back with these fields for the first roster's columns."""
    layout = {f"roster0-{index}": field for index, field in enumerate(fields)}
    chosen = {"upload": page.context["form"].initial["upload"], "existing": "update"}
    return post(client, **chosen, **layout, **{"roster0-heading_row": heading_row}, **more)


def test_a_file_with_no_headings_is_mapped_without_a_second_upload(gm, gm_client):
    page = preview(gm_client, heroes="3;Ida;12;Limps\n0;Joss;9;")
    assert "no headings were recognised" in page.text
    fields = "initiative", "name", "HP", "notes"

    page = choose(gm_client, page, *fields, heading_row=0, again="")
    assert "no headings were recognised" not in page.text
    assert library(gm) == []

    choose(gm_client, page, *fields, heading_row=0)
    assert library(gm) == [("Ida", {"HP": 12}), ("Joss", {"HP": 9})]
    assert list(Character.objects.values_list("initiative", "notes")) == [(3, "Limps"), (0, "")]


def test_changed_columns_are_shown_before_they_are_saved(gm, gm_client):
    page = preview(gm_client, "Wer,Mut,Beute\nOger,7,Gold")
    page = choose(gm_client, page, "name", "own meter", "notes", heading_row=1)
    assert "You changed the columns" in page.text
    assert library(gm) == []
    choose(gm_client, page, "name", "own meter", "notes", heading_row=1)
    assert library(gm) == [("Oger", {"Mut": 7})]
    assert Character.objects.get().notes == "Beute: Gold"


def test_a_mistake_in_a_column_is_mended_by_choosing_another(gm, gm_client):
    page = preview(gm_client, "name,hp,hit points\nOgre,1,40")
    assert "two columns give the HP" in page.text
    assert "Save to the library" not in page.text
    assert "two columns give the HP" in save(gm_client, page).text
    save(gm_client, choose(gm_client, page, "name", "", "HP", heading_row=1, again=""))
    assert library(gm) == [("Ogre", {"HP": 40})]


@pytest.mark.parametrize(
    ("fields", "heading_row", "message"),
    [
        (["", "HP"], 1, "choose the column that holds the names"),
        (["name", "name"], 1, "two columns give the name"),
        (["", ""], 1, "no column is chosen"),
        (["name", "HP"], 2, "there are no characters"),
        (["name", "owner"], 1, "out of date"),
        (["name", "HP"], 99, "out of date"),
    ],
)
def test_columns_that_cannot_be_read_save_nothing(gm, gm_client, fields, heading_row, message):
    page = choose(
        gm_client, preview(gm_client, "name,hp\nOgre,4"), *fields, heading_row=heading_row
    )
    assert message in page.text
    assert library(gm) == []


def test_pasted_rows_can_be_edited_from_the_preview(gm_client):
    page = preview(gm_client, "name,hp\nWolf,lots")
    page = choose(gm_client, page, "name", "HP", heading_row=1, edit_rows="")
    assert "Wolf,lots</textarea>" in page.text


def test_headings_and_cells_stay_text_among_the_columns(gm_client):
    page = preview(gm_client, "name,<i>a</i>\nWolf,<i>b</i>")
    assert "&lt;i&gt;b" in page.text
    assert "<i>" not in page.text


def test_the_preview_shows_a_stat_block_and_saves_it(gm_client):
    club = {"name": "<i>&lt;b&gt;Club", "attr1": "might", "attr2": "might"}
    page = preview(gm_client, ogre=older_foe(attacks=[club], affinities={"ice": "vu"}))
    for words in ["DEX d8", "Vulnerable ice", "&lt;b&gt;Club: MIG+MIG+1, HR+5 physical"]:
        assert words in page.text
    save(gm_client, page)
    assert Character.objects.get().fabula_affinities == {"ice": "vulnerable"}


def test_a_column_can_be_chosen_for_the_stat_block(gm_client):
    page = preview(gm_client, "name,Agility\nImp,d10")
    columns = {"roster0-heading_row": 1, "roster0-0": "name", "roster0-1": "DEX"}
    save(gm_client, save(gm_client, page, again="1", **columns))
    assert Character.objects.get().fabula_dex == 10
