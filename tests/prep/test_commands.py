import pytest
from django.core.management import CommandError, call_command

from conflicts.models import Scene


@pytest.fixture
def files(tmp_path):
    for name, text in {"a": "name: Ōkami 狼", "b": "name: B", "bad": "nmae: C"}.items():
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
    return lambda *names: [str(tmp_path / f"{name}.yaml") for name in names]


def test_import_prints_each_dashboard_and_export_prints_the_file(table, files, capsys):
    call_command("import_scene", *files("a", "b"))
    first, second = table.scenes.all()
    assert capsys.readouterr().out == f"/scenes/{first.pk}/\n/scenes/{second.pk}/\n"
    call_command("export_scene", first.pk)
    assert capsys.readouterr().out == "format: 1\nname: Ōkami 狼\n"


def test_export_saves_a_file_as_utf_8(table, files, tmp_path, capsys):
    call_command("import_scene", *files("a"))
    capsys.readouterr()
    call_command("export_scene", table.scenes.get().pk, output=str(tmp_path / "out.yaml"))
    assert (tmp_path / "out.yaml").read_bytes() == "format: 1\nname: Ōkami 狼\n".encode()
    assert capsys.readouterr().out == ""
    with pytest.raises(CommandError, match="cannot be written"):
        call_command("export_scene", table.scenes.get().pk, output=str(tmp_path))


@pytest.mark.parametrize(("name", "cause"), [("bad", "no field"), ("missing", "no such file")])
def test_one_bad_file_saves_nothing(gm, files, capsys, name, cause):
    with pytest.raises(CommandError, match=f"{name}.yaml.*{cause}"):
        call_command("import_scene", *files("a", name), table="New")
    assert not gm.tables.filter(name="New").exists()
    assert not Scene.objects.exists()
    assert capsys.readouterr().out == ""


def test_a_missing_table_is_created_for_the_owner(table, colleague, files):
    call_command("import_scene", *files("a"), owner=colleague.username, table=table.name)
    assert Scene.objects.get().table.owner == colleague


def test_the_owner_must_be_clear(gm, colleague, files):
    with pytest.raises(CommandError, match="several GMs"):
        call_command("import_scene", *files("a"))
    with pytest.raises(CommandError, match="no GM named “nobody”"):
        call_command("import_scene", *files("a"), owner="nobody")


@pytest.mark.parametrize("number", [7, 10**30])
def test_exporting_a_scene_that_is_not_there(db, number):
    with pytest.raises(CommandError, match=f"no scene {number}"):
        call_command("export_scene", number)
