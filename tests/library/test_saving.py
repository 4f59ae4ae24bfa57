import io
import zipfile

import openpyxl
import pytest
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conflicts.editing.library import add_to_library
from conflicts.files.characters.download import roster_download, roster_workbook
from conflicts.files.characters.registry import USUAL_METERS
from conflicts.files.characters.sheet import TRAIT_RANGES, clean
from conflicts.files.reading import FileError
from conflicts.models import Character, CharacterMeter
from conflicts.models.traits import PLAIN_TRAITS
from conflicts.rules.naming import folded
from tests.prep.stat_blocks import stat_block_parts
from tests.stats import keyed

from .files import everything, library, load, older_foe


def test_importing_again_updates_and_keeps_what_the_file_lacks(gm, table):
    aiko = Character.objects.create(owner=gm, table=table, name="Aiko", turns=2, notes="Owes Bren.")
    aiko.meters.create(name="hp", max=40, warns=False)
    aiko.meters.create(name="Luck", max=3)

    (entry,) = load(gm, "name,hp,mp,focus,turns,notes\n AIKO ,55,20,4,,")

    aiko.refresh_from_db()
    assert library(gm) == [("Aiko", {"hp": 55, "Luck": 3, "MP": 20})]
    assert (aiko.table, aiko.turns, aiko.five_rings_focus, aiko.notes) == (
        table,
        2,
        4,
        "Owes Bren.",
    )
    assert not aiko.meters.get(name="hp").warns
    assert entry.changes == ["focus none → 4", "hp 40 → 55", "MP none → 20"]


def test_an_update_from_a_tool_replaces_only_its_own_lines_of_the_notes(gm):
    load(gm, older_foe(description="Lives in the bog."))
    ogre = Character.objects.get()
    ogre.notes = f"Description: the mage first.\n{ogre.notes}\nFears geese."
    ogre.save()

    load(gm, older_foe(description="Has left the bog."))

    notes = Character.objects.get().notes
    assert notes == "Description: the mage first.\n• Description: Has left the bog.\nFears geese."
    assert load(gm, older_foe(description="Has left the bog."))[0].changes == []


def test_an_earlier_import_keeps_its_notes_and_gains_a_stat_block(gm):
    notes = "Fears geese.\n\n• Profile: level 10, soldier\n• Attacks: Club"
    Character.objects.create(owner=gm, name="Bog Ogre", notes=notes)
    load(gm, older_foe(attacks=[{"name": "Club"}]))
    ogre = Character.objects.get()
    assert (ogre.notes, ogre.fabula_mig, ogre.fabula_attacks[0]["name"]) == (
        notes,
        10,
        "Club",
    )


def test_an_update_takes_off_armour_and_affinities(gm):
    load(gm, older_foe(armor={"def": 11}, affinities={"ice": "vu"}))
    (outcome,) = load(gm, older_foe(affinities={"ice": "no"}))
    assert outcome.changes == ["fixed defence 11 → none", "affinities"]
    assert not {"defence", "affinities"} & Character.objects.get().stat_blocks["fabula"].keys()


@pytest.mark.parametrize(
    ("existing", "maxima"), [("update", [50]), ("keep", [40]), ("add", [40, 50])]
)
def test_choices_for_a_name_that_is_taken(gm, existing, maxima):
    load(gm, "name,hp\nOgre,40")
    load(gm, "name,hp\nOgre,50", existing=existing)
    assert library(gm) == [("Ogre", {"HP": hp}) for hp in maxima]


def test_another_gms_character_is_not_touched(gm, colleague):
    load(colleague, "name,hp\nOgre,40")
    load(gm, "name,hp\nOgre,50")
    assert (library(colleague), library(gm)) == ([("Ogre", {"HP": 40})], [("Ogre", {"HP": 50})])


def test_a_repeat_is_taken_once_and_namesakes_are_both_kept(gm):
    for _ in range(2):
        first, second = load(gm, "name,hp\nOgre,40\nOgre,40\nOgre,90")
        assert library(gm) == [("Ogre", {"HP": 40}), ("Ogre", {"HP": 90})]
        assert "repeated (foes, row 3)" in first.warnings[0]
        assert "same name as another (foes, row 2)" in second.warnings[0]


def test_one_row_for_two_namesakes_is_refused_and_saves_nothing(gm):
    load(gm, "name,hp\nOgre,40\nOgre,90")
    with pytest.raises(FileError, match="row 3: your library has 2 characters named “Ogre”"):
        load(gm, "name,hp\nWolf,5\nOgre,50")
    assert library(gm) == [("Ogre", {"HP": 40}), ("Ogre", {"HP": 90})]


def test_an_update_cannot_pass_the_limit_of_meters(gm):
    load(gm, 'name,other meters\nOgre,"' + "\n".join("abcdefghijkl") + '"')
    with pytest.raises(FileError, match="more than 12 meters"):
        load(gm, "name,hp\nOgre,5")


def test_a_failure_while_saving_saves_nothing(gm, monkeypatch):
    def full_disk(*args, **kwargs):
        raise OSError("The disk is full")

    monkeypatch.setattr(CharacterMeter.objects, "bulk_create", full_disk)
    with pytest.raises(OSError, match="full"):
        load(gm, "name,hp\nOgre,40")
    assert library(gm) == []


def test_text_in_a_download_stays_text(gm):
    load(gm, "name,notes,hp\n=1+1,@SUM(A1),40\n007,-2+3,")
    sheet = openpyxl.load_workbook(io.BytesIO(roster_workbook(Character.objects.all()))).active
    cells = {cell.value: cell.data_type for row in sheet["2:3"] for cell in row}
    assert [cells[value] for value in ["=1+1", "@SUM(A1)", "007", "-2+3", 40]] == [*"ssssn"]


def test_two_meters_of_one_name_come_back_and_are_updated_in_order(gm, colleague):
    hydra = Character.objects.create(owner=gm, name="Hydra")
    for name, most in ("HP", 40), ("hp", 25), ("Head", 5), ("Head", 6):
        hydra.meters.create(name=name, max=most)
    download, before = roster_workbook([hydra]), everything(gm)
    load(colleague, download)
    assert everything(colleague) == before

    hydra.meters.update(max=1)
    load(gm, download)
    assert everything(gm) == before


def test_an_import_updates_a_renamed_meter_by_its_role(gm):
    Character.objects.create(owner=gm, name="Ogre").meters.create(name="Guts", role="hit-points")
    load(gm, "name,hp\nOgre,40")
    assert library(gm) == [("Ogre", {"Guts": 40})]


def test_a_library_too_large_for_one_import_downloads_in_parts(gm, colleague):
    Character.objects.bulk_create(
        Character(owner=gm, name=f"Ogre {number % 50}", notes=f"{number}{'🐺' * 19_990}")
        for number in range(70)
    )
    download = roster_download(Character.objects.for_gm(gm))
    assert download.name == "rosters.zip"
    with pytest.raises(FileError, match="Unpack it, and import them one at a time"):
        load(colleague, download.content)
    archive = zipfile.ZipFile(io.BytesIO(download.content))
    for name in archive.namelist():
        load(colleague, archive.read(name))
    assert everything(colleague) == everything(gm)


LETTERS = st.characters(categories=["L", "N", "P", "S"]) | st.sampled_from(" =,'\"")
WORDS = st.sampled_from(["Total", "Name", "none", "#N/A", "1.50"])
NAMES = (st.text(LETTERS, max_size=12) | WORDS).map(clean).filter(bool)
METERS = st.fixed_dictionaries(
    {
        "name": NAMES | st.sampled_from(list(USUAL_METERS)),
        "max": st.none() | st.integers(1, 9999),
        "counts": st.sampled_from(["down", "up"]),
        "warns": st.booleans(),
        "role": st.sampled_from(["", "", "strife", "hit-points"]),
    }
)
CHARACTERS = st.tuples(
    st.fixed_dictionaries(
        {"name": NAMES, "notes": st.lists(NAMES, max_size=3).map("\n".join)},
        optional={trait: st.integers(*TRAIT_RANGES[trait]) for trait in PLAIN_TRAITS}
        | stat_block_parts(NAMES),
    ),
    st.lists(METERS, max_size=4),
)


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
@given(st.lists(CHARACTERS, min_size=1, max_size=3, unique_by=lambda each: folded(each[0]["name"])))
def test_a_download_imports_as_the_same_library(gm, colleague, characters):
    with transaction.atomic():
        for fields, meters in characters:
            add_to_library(gm.pk, meters, **keyed(**fields))
        download = roster_workbook(Character.objects.for_gm(gm))

        load(colleague, download)

        assert everything(colleague) == everything(gm)
        assert not any(entry.is_new or entry.changes for entry in load(gm, download))
        transaction.set_rollback(True)
