import pytest

from conflicts.files.reading import FileError, check_size, decode, read_up_to, whole_number

TEXT = "name,notes\nRenée,“Ação” – l’été…\nÞórð Müller,5€\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_usual_encodings_and_line_ends_give_the_same_text(encoding, line_end):
    assert decode(TEXT.replace("\n", line_end).encode(encoding), "foes") == TEXT


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["name\nWolf\n", "name\n山賊の頭\nВолк\n"])
def test_utf_16_with_no_mark_is_refused_and_not_garbled(text, encoding):
    with pytest.raises(FileError, match=r"foes.* Save it again as UTF-8"):
        decode(text.encode(encoding), "foes")


@pytest.mark.parametrize(
    "rows", ["Bandit,16\n5€ Élite,61", "Волк,82\nSpectre,88", "★,12\nRyū Cœur,35"]
)
def test_valid_utf_8_is_never_taken_for_a_code_page(rows):
    assert decode(f"name,HP\n{rows}\n".encode(), "foes") == f"name,HP\n{rows}\n"


@pytest.mark.parametrize(
    "name",
    ["Éowyn", "Zoë", "Æþelræd", "Conceição", "Väinö Hääkkönen", "¿Señor?", "«Cœur»", "Šárka"],
)
def test_a_short_windows_file_is_not_taken_for_another_code_page(name):
    assert decode(f"name\n{name}".encode("cp1252"), "foes") == f"name\n{name}"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Волк", "cp1251"),
        ("ゴブリン", "shift_jis"),
        ("狼山贼", "gbk"),
    ],
)
def test_another_code_page_is_refused_and_not_garbled(name, encoding):
    with pytest.raises(FileError, match=r"foes: .* Save it again as UTF-8"):
        decode(f"name\n{name}\n".encode(encoding), "foes")


def test_a_control_character_is_refused_with_its_line():
    with pytest.raises(FileError, match=r"foes, line 2: .* control character"):
        decode(b"name\n\x1b[32mWolf\n", "foes")


def test_a_picture_is_not_text():
    with pytest.raises(FileError, match="not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "foes")


@pytest.mark.parametrize("text", ["40", " 40 ", "+40", "040", "40.0", "40,00", "４０", "4.0E+01"])
def test_ways_to_write_a_whole_number(text):
    assert whole_number(text) == 40


def test_minus_signs_and_spaced_thousands():
    assert [whole_number(text) for text in ["-3", "−3", "1 200"]] == [-3, -3, 1200]


@pytest.mark.parametrize(
    "text", ["", "40.5", "1.000", "1,200", "4 0", "4_0", "4²", "12x", "nan", "9" * 5000]
)
def test_what_is_ambiguous_or_no_number(text):
    assert whole_number(text) is None


def test_reading_stops_at_the_limit(tmp_path):
    (tmp_path / "foes").write_bytes(b"12345")
    assert read_up_to(tmp_path / "foes", 5) == b"12345"
    assert read_up_to(tmp_path / "foes", 3) == b"1234"
    with pytest.raises(FileError, match="foes: it is too large"):
        check_size(len(read_up_to(tmp_path / "foes", 4)), 4, "foes")


def test_a_folder_and_a_missing_file_are_named(tmp_path):
    with pytest.raises(FileError, match="this is a folder"):
        read_up_to(tmp_path, 5)
    with pytest.raises(FileError, match="gone: there is no such file"):
        read_up_to(tmp_path / "gone", 5)
