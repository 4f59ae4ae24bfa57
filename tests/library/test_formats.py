"""Tests telling formats apart, the limits, and files that are no characters at all."""

import io
import json
import struct
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from conflicts.files.characters.formats import read_files
from conflicts.files.characters.sheet import FILE_SIZE, NESTING, ROWS
from conflicts.files.reading import FileError

from .files import fu_actor, maxima, newer_foe, older_foe, read, read_one, workbook

SHEET = "xl/worksheets/sheet1.xml"


def edited_workbook(old, new):
    source = zipfile.ZipFile(io.BytesIO(workbook(Foes=[["name"], ["Ogre"]])))
    assert old in source.read(SHEET)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, part.replace(old, new) if name == SHEET else part)
    return file.getvalue()


def nested(depth):
    return json.dumps(older_foe())[:-1] + ', "more": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def test_one_file_may_hold_several_characters_of_any_tool():
    foes = [older_foe(name="A"), fu_actor()]
    for content in foes, "\n".join(map(json.dumps, foes)):
        assert [sheet.name for sheet in read(content).sheets] == ["A", "Bog Ogre"]


def test_json_in_another_encoding_and_letter_case():
    assert maxima(read_one(json.dumps(older_foe()).upper().encode("utf-16")))["HP"] == 70


def test_what_a_database_cannot_hold_is_taken_out_of_a_name():
    assert read_one(older_foe(name=" Bog\0\ud800\tOgre ")).name == "Bog Ogre"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"name": "Ogre",\n"lvl": }', "foes, line 2, column 8: this is not valid JSON"),
        ({"name": "Elf", "type": "npc", "system": {"attributes": {"hp": 3}}}, "not a character"),
        ({"name": "Fire", "sides": []}, "this is a scene file"),
        ([older_foe(), older_foe(name="")], "foes, character 2: the name is missing"),
        (older_foe(LVL=20), "“lvl” is given twice"),
        (older_foe(lvl=9999), "HP is 20,048, and must be"),
    ],
)
def test_json_that_cannot_be_used(content, message):
    with pytest.raises(FileError, match=message):
        read(content)


def test_files_at_the_limits_are_read():
    assert len(read("name\n" + "Ogre\n" * ROWS).sheets) == ROWS
    assert read_one(nested(NESTING)).name == "Bog Ogre"
    assert read_one(json.dumps(older_foe()).ljust(FILE_SIZE)).name == "Bog Ogre"


PAST_THE_LIMITS = {
    "size": (b" " * (FILE_SIZE + 1), "The limit is 5 MB"),
    "unpacked size": (edited_workbook(b"<sheetData>", b"<sheetData>" + b" " * FILE_SIZE), "5 MB"),
    "rows": ("name\n" + "Ogre\n" * (ROWS + 1), "5,000 rows"),
    "rows under many headings": ("name,hp\n" * 100 + "Ogre,1\n" * ROWS, "5,000 rows"),
    "items": ([{}] * (ROWS + 1), "5,000 rows"),
    "items of one actor": (fu_actor(items=[{}] * (ROWS + 1)), "more than 5,000 items"),
    "nesting": (nested(NESTING + 1), "100 levels"),
    "deep nesting": ("[" * 1_000_000, "100 levels"),
    "last row": (edited_workbook(b'<row r="2"', b'<row r="999999999999"'), "damaged"),
}


@pytest.mark.parametrize(("content", "limit"), PAST_THE_LIMITS.values(), ids=PAST_THE_LIMITS)
def test_files_past_the_limits_are_refused(content, limit):
    with pytest.raises(FileError, match=limit):
        read(content)


def test_the_limit_of_rows_holds_for_all_files_together():
    roster = b"name\n" + b"Ogre\n" * (ROWS // 2 + 1)
    with pytest.raises(FileError, match="second: too many characters"):
        read_files([("first", roster), ("second", roster)])


def test_a_workbook_that_understates_its_size_is_refused():
    data = edited_workbook(b"<sheetData>", b"<sheetData>" + b" " * FILE_SIZE)
    size = zipfile.ZipFile(io.BytesIO(data)).getinfo(SHEET).file_size
    with pytest.raises(FileError, match="damaged"):
        read(data.replace(struct.pack("<I", size), struct.pack("<I", 100)))


@pytest.mark.parametrize("stated", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_states_is_ignored(stated):
    assert read_one(edited_workbook(b"A1:A2", stated)).name == "Ogre"


@pytest.mark.parametrize(("cells", "warnings"), [(b"B2:B20", 1), (b"A1:C1", 0)])
def test_cells_merged_across_rows_are_a_warning(cells, warnings):
    merged = b'</sheetData><mergeCells><mergeCell ref="%s"/></mergeCells>' % cells
    assert len(read(edited_workbook(b"</sheetData>", merged)).warnings) == warnings


def paths(value, path=()):
    if isinstance(value, dict):
        for key, inner in value.items():
            yield (*path, key)
            yield from paths(inner, (*path, key))


ACTORS = [
    older_foe(
        rank="elite", villain="minor", attacks=[], affinities={"fire": "vu"}, extra={"hp": 1}
    ),
    newer_foe(),
    fu_actor(rank={"value": "champion", "replacedSoldiers": 2}),
    {"name": "Aiko", "type": "character", "system": {"rings": {"air": 1, "fire": 2}}},
]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["name", "changes"]), inner),
    max_leaves=4,
)


@st.composite
def damaged_actors(draw):
    actor = holder = json.loads(json.dumps(draw(st.sampled_from(ACTORS))))
    *way, key = draw(st.sampled_from(list(paths(actor))))
    for step in way:
        holder = holder[step]
    holder[key] = draw(JSON)
    return actor


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(
    damaged_actors()
    | st.binary()
    | st.text('ab1.,;\t"\n/= ').map("name,hp,rank,other meters\n{}".format)
)
def test_any_file_gives_characters_or_a_message_that_names_it(content):
    try:
        outcome = [sheet.place for sheet in read(content).sheets]
    except FileError as error:
        outcome = str(error).split("\n")
    assert outcome
    assert all(line.startswith("foes") for line in outcome)
