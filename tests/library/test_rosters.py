import pytest

from conflicts.files.reading import FileError

from .files import maxima, numbers_of, read, read_one, workbook

CLEAN = 'name,rank,hp,notes\nRenée,elite,40,"Sly, quick"\nWolf,,12,\n'
ROWS = [["name", "rank", "hp", "notes"], ["Renée", "elite", 40.0, "Sly, quick"], ["Wolf", None, 12]]
AS_PEOPLE_SAVE_IT = {
    "clean": CLEAN,
    "semicolons": "name;rank;hp;notes\r\nRenée;elite;40,0;Sly, quick\r\nWolf;;12;\r\n",
    "pasted": "Name\tRank\tHP\tNotes\nRenée\tElite\t40\tSly, quick\nWolf\t\t12",
    "utf-16": CLEAN.encode("utf-16"),
    "windows": CLEAN.encode("cp1252"),
    "title": "Name:,Tonight's foes\n\n" + CLEAN,
    "separator line": "sep=,\n" + CLEAN,
    "blank rows": CLEAN.replace("\n", "\n,,,\n\n"),
    "spaces": ' NAME , Rank , Max HP , Notes \n Renée , ELITE , 40.0 , "Sly, quick" \nWolf,-,12,',
    "other order": 'notes,hp,name,rank\n"Sly, quick",40/40,Rene\u0301e,elite\n,12,Wolf\n',
    "headings again": CLEAN.replace("Wolf", "name,rank,hp,notes\nWolf"),
    "total": CLEAN + "Total,,52,\n",
    "from a chat": f"```csv\n{CLEAN}```\n",
    "workbook": workbook(Foes=ROWS),
    "workbook with margins": workbook(Foes=[["Foes"], [], *([None, *row] for row in ROWS)]),
    "workbook of lines": workbook(Foes=[[line] for line in CLEAN.splitlines()]),
    "quoted lines": '"name;rank;hp;notes"\n"Renée;elite;40;Sly, quick"\n"Wolf;;12;"',
    "two sheets": workbook(Bosses=ROWS[:2], Beasts=ROWS[::2], Old=ROWS, hidden=["Old"]),
}


@pytest.mark.parametrize("content", AS_PEOPLE_SAVE_IT.values(), ids=AS_PEOPLE_SAVE_IT)
def test_a_roster_as_people_save_it(content):
    assert [
        (each.name, numbers_of(each), maxima(each), each.notes) for each in read(content).sheets
    ] == [
        ("Renée", {"turns": 2}, {"HP": 40}, "Sly, quick"),
        ("Wolf", {}, {"HP": 12}, ""),
    ]


def test_a_name_is_text_as_typed():
    names = ["007", "No", "Bren, the Bold", "<b>Ōkami</b> 狼", '"Mad" Meg', "=1+1", "Name"]
    assert [sheet.name for sheet in read("\n".join(["name", *names])).sheets] == names


def test_every_number_has_a_column():
    sheet = read_one("name,turns,init,focus,vigilance,status,MP,composure\nKo,0,-2,4,3,35,20,8")
    assert numbers_of(sheet) == {
        "turns": 0,
        "initiative": -2,
        "focus": 4,
        "vigilance": 3,
        "status": 35,
    }
    assert maxima(sheet) == {"MP": 20, "Strife": 8}


@pytest.mark.parametrize(
    ("rank", "turns"),
    [("Soldier", 1), ("Champion (3)", 3), ("champion 3", 3), ("champion4", 4), ("Companion", 0)],
)
def test_a_rank_gives_turns_and_leaves_hp_as_typed(rank, turns):
    sheet = read_one(f"name,rank,hp\nOgre,{rank},50")
    assert (numbers_of(sheet), maxima(sheet)) == ({"turns": turns}, {"HP": 50})


@pytest.mark.parametrize(
    ("row", "traits", "warning"),
    [
        ("Ogre,elite,3,", {"turns": 3}, "has 2 turns, but the row says 3"),
        ("Ogre,warlord,,", {}, "“warlord” is not soldier"),
        ("Ogre,,,0", {}, "HP is 0"),
        ("Ogre,,,12/40", {}, "Only the maximum, 40"),
    ],
)
def test_a_doubt_is_a_warning(row, traits, warning):
    sheet = read_one(f"name,rank,turns,hp\n{row}")
    assert numbers_of(sheet) == traits
    assert warning in sheet.warnings[0]


def test_what_is_not_read_is_told():
    warnings = read(workbook(Foes=[["name", "Loot"], ["Ogre", "Gold"]], Map=[["A cave"]])).warnings
    assert "“Loot”" in warnings[0]
    assert "sheet “Map”: no column is headed “name”" in warnings[1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,hp\n\nOgre,lots", "foes, row 3: HP is “lots”"),
        ("name;hp\nOgre;1.200", "row 2: HP is “1.200”"),
        ("name,hp\nOgre,10000", "row 2: HP is 10,000, and must be from 1 to 9,999"),
        ("name,turns\nOgre,21", "row 2: turns is 21"),
        ("name,rank\nOgre,Champion", "row 2: the rank “Champion” needs its turns"),
        ("name,hp\n,40", "row 2: the name is missing"),
        ("name\n" + "o" * 121, "row 2: the name .* is longer than 120"),
        ("name,hp\nBren, the Bold,40", "row 2: there are more cells than headings"),
        ('name,hp\n"Ogre,40\nWolf,12', "row 2: a quotation mark"),
        ('name\thp\n"Ogre\t40\nWolf\t12', "row 2: a quotation mark"),
        ("name,hp,Hit points\nOgre,1,2", "row 1: two columns give the HP, column B and column C"),
        ("Ogre,40", "no column is headed “name”"),
        ("name,hp\n", "there are no characters"),
        ("", "there are no characters"),
        (workbook(Foes=[["name", "hp"], ["Ogre", "=20*2"]]), r"row 2: HP is “=20\*2”"),
        (workbook(Foes=[["name", "hp"], ["Ogre", 40.5]]), "row 2: HP is “40.5”"),
        (workbook(Foes=[["name;hp"], [], ["Ogre;lots"]]), "row 3: HP is “lots”"),
        (workbook(Foes=ROWS)[:-100], "it is damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "Save it as xlsx"),
    ],
    ids=lambda value: value if isinstance(value, str) else "workbook",
)
def test_a_mistake_names_its_file_row_and_cause(content, message):
    with pytest.raises(FileError, match=message):
        read(content)


def test_the_first_ten_mistakes_are_told_together():
    with pytest.raises(FileError) as error:
        read("name,hp\n" + "Ogre,x\n" * 13)
    lines = str(error.value).split("\n")
    assert (len(lines), lines[-1]) == (11, "foes: and 3 more.")
