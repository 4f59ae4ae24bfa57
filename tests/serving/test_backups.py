import json
import random
import sqlite3
import zipfile
from contextlib import closing
from io import StringIO

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.core import serializers
from django.core.management import CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from conflicts.files.pictures import give_picture
from conflicts.models import Progress, Scene, Step, Table, User
from conflicts.rules import saves
from conflicts.rules.events import Event
from conflicts.rules.state import Play
from tabletop import __version__
from tabletop.backups import archive, schema, sqlite
from tests.pictures.drawing import plain

from .processes import Visitor

pytestmark = pytest.mark.django_db(transaction=True)


def run(*arguments):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()


def everything():
    models = apps.get_app_config("conflicts").get_models()
    rows = [row for model in models for row in model._base_manager.order_by("pk")]
    return serializers.serialize("python", rows)


def wipe():
    call_command("flush", interactive=False)


@pytest.fixture(autouse=True)
def data_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def backup(make_scene, tmp_path):
    scene = make_scene(
        {
            "name": "<b>Ōkami</b> 狼",
            "sides": [{"name": "Heroes", "participants": ["Aiko", "Bren"]}],
            "objectives": [
                {"name": "Flee", "difficulty": 3, "tracks": [{"name": "Us", "members": ["Aiko"]}]}
            ],
        }
    )
    for row in (scene, scene.participants.first()):
        give_picture(row, plain())
    events = saves.dump_events([Event("narrated", 1, {}, {"text": "é"}, "all")])
    Step.objects.create(scene=scene, number=1, play=saves.dump_play(Play(round=1)), events=events)
    run("backup", file := tmp_path / "friday.zip")
    return file


@pytest.fixture
def bare(backup, tmp_path):
    """The SQLite file inside the backup."""
    archive.unpack(backup, file := tmp_path / "bare.sqlite3")
    return file


def refused(file, cause, *options):
    before = everything()
    with pytest.raises(CommandError, match=cause) as refusal:
        run("restore", file, *options)
    assert str(file) in str(refusal.value)
    assert everything() == before


def test_everything_comes_back_and_new_rows_can_follow(backup):
    before = everything()
    wipe()
    assert "kept" not in run("restore", backup)
    assert everything() == before
    assert Scene.objects.create(table=Table.objects.get(), name="Next").pk


def test_data_is_replaced_only_when_told_and_is_then_kept(backup):
    Table.objects.update(name="Renamed since")
    since = everything()
    refused(backup, "--force")
    copy = run("restore", backup, "--force").split("kept at ")[1].strip()
    assert Table.objects.get().name != "Renamed since"
    run("restore", copy, "--force")
    assert everything() == since


def test_revisions_rise_past_what_open_pages_have_seen(backup):
    Progress.objects.update(revision=40)
    Table.objects.update(revision=70)
    run("restore", backup, "--force")
    assert (Progress.objects.get().revision, Table.objects.get().revision) == (41, 71)


def test_a_backup_has_its_version_and_no_session(gm_client, backup):
    run("backup", backup)
    with zipfile.ZipFile(backup) as packed:
        assert json.loads(packed.read(archive.MANIFEST))["version"] == __version__
        assert Session.objects.get().pk.encode() not in packed.read(archive.DATABASE)


def test_an_older_backup_is_migrated(bare):
    before = everything()
    with sqlite.opened(bare) as older:
        MigrationExecutor(older).migrate([("admin", None), ("axes", "0001_initial")])
        assert schema.is_behind(older)
    archive.pack(bare, file := bare.with_name("older.zip"))
    wipe()
    run("restore", file)
    assert not schema.is_behind(connection)
    assert everything() == before
    assert not User.objects.get().logentry_set.exists()


def test_a_backup_from_a_later_release_is_refused(backup, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(archive, "__version__", "10.0.0")
        run("backup", backup)
    refused(backup, "Tabletop 10.0.0 made it.*Upgrade", "--force")


def test_a_backup_with_an_unknown_migration_is_refused(bare):
    with closing(sqlite3.connect(bare)) as database, database:
        database.execute(
            "INSERT INTO django_migrations VALUES (NULL, 'conflicts', '9999_later', '2030-01-01')"
        )
    refused(bare, "newer Tabletop", "--force")


def test_a_backup_with_rows_missing_is_refused(bare):
    with closing(sqlite3.connect(bare)) as database, database:
        database.execute("DELETE FROM conflicts_side")
    refused(bare, "invalid foreign key", "--force")


def test_other_files_are_refused(backup, tmp_path):
    refused(tmp_path / "missing.zip", "No such file", "--force")
    (text := tmp_path / "scene.yaml").touch()
    refused(text, "empty", "--force")
    text.write_text("name: Fire at the mill")
    refused(text, "not a Tabletop backup", "--force")
    with zipfile.ZipFile(workbook := tmp_path / "foes.xlsx", "w") as other:
        other.writestr("sheet.xml", "")
    refused(workbook, "not a Tabletop backup", "--force")
    with closing(sqlite3.connect(file := tmp_path / "other.sqlite3")) as database:
        database.execute("CREATE TABLE recipes (name)")
    refused(file, "not a Tabletop backup", "--force")


def test_a_file_cut_short_is_refused(backup, bare):
    for file in (backup, bare):
        file.write_bytes(file.read_bytes()[:-5000])
        refused(file, "damaged or incomplete", "--force")


def test_one_wrong_byte_is_noticed_or_harmless(backup, bare, tmp_path):
    whole, chance = backup.read_bytes(), random.Random(1)
    headers = [*range(160), *range(len(whole) - 160, len(whole))]
    noticed = 0
    for place in headers + chance.sample(range(len(whole)), 40):
        broken = bytearray(whole)
        broken[place] ^= chance.randrange(1, 256)
        backup.write_bytes(broken)
        try:
            archive.unpack(backup, unpacked := tmp_path / "unpacked")
        except archive.BackupError:
            noticed += 1
        else:
            assert unpacked.read_bytes() == bare.read_bytes()
    assert noticed > 100


def test_backup_overwrites_nothing_but_a_backup(backup, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("The miller did it.")
    with pytest.raises(CommandError, match="Choose another name"):
        run("backup", notes)
    assert notes.read_text() == "The miller did it."


def test_a_failed_backup_leaves_the_earlier_one(backup, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    earlier = backup.read_bytes()
    Table.objects.update(name="Renamed since")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(CommandError, match="No space left"):
        run("backup", backup)
    assert backup.read_bytes() == earlier


@pytest.mark.parametrize("loss", [lambda: None, wipe, lambda: Scene.objects.all().delete()])
def test_an_earlier_backup_is_replaced_only_when_told(backup, loss):
    earlier = backup.read_bytes()
    Table.objects.update(name="Renamed since")
    loss()
    answer = run("backup", backup)
    [kept] = backup.parent.glob("friday-*.zip")
    assert kept.read_bytes() == earlier != backup.read_bytes()
    assert str(kept) in answer
    run("backup", backup, "--force")
    assert set(backup.parent.iterdir()) == {backup, kept}


def test_a_backup_that_is_replaced_holds_todays_data(backup):
    Scene.objects.all().delete()
    after = everything()
    run("backup", backup)
    wipe()
    run("restore", backup)
    assert everything() == after


def test_a_damaged_backup_is_replaced(backup):
    spoiled = bytearray(backup.read_bytes())
    spoiled[1000:1100] = bytes(100)
    backup.write_bytes(spoiled)
    assert not archive.is_whole(backup)
    run("backup", backup)
    assert archive.is_whole(backup)


def test_a_folder_may_have_any_name(backup, tmp_path):
    (folder := tmp_path / "50% of Zoë's #1 [games]").mkdir()
    for _night in range(2):
        run("backup", file := folder / "tabletop.sqlite3", "--force")
    assert list(folder.iterdir()) == [file]
    run("restore", file, "--force")


@pytest.mark.slow
def test_a_killed_backup_leaves_nothing_in_the_temp_folder_or_for_long(backup, laptop, tmp_path):
    for name in ("temp", "stick"):
        (tmp_path / name).mkdir()
    laptop.env["TMPDIR"] = str(tmp_path / "temp")
    laptop.run("restore", backup)
    file = tmp_path / "stick" / "friday.zip"
    die_at_the_last_moment = (
        "import os; from django.core.management import call_command;"
        f"os.fsync = lambda file: os._exit(9); call_command('backup', {str(file)!r})"
    )
    laptop.run("shell", "-c", die_at_the_last_moment, succeeds=False)
    assert list((tmp_path / "temp").iterdir()) == []
    [unfinished] = file.parent.iterdir()
    assert unfinished != file
    laptop.run("backup", file)
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.slow
def test_a_restore_waits_until_the_server_is_gone(backup, laptop):
    with laptop.play() as server:
        refusal = laptop.run("restore", backup, "--force", succeeds=False)
        assert "Tabletop is running" in refusal
        assert b"My table" in Visitor(server).sign_in().open("/").body
        server.process.kill()
    assert "Restored" in laptop.run("restore", backup, "--force")


@pytest.mark.slow
def test_a_backup_replaces_a_damaged_database(backup, laptop):
    laptop.data.mkdir()
    (laptop.data / "tabletop.sqlite3").write_text("What a failing disk left. " * 99)
    assert "--force" in laptop.run("restore", backup, succeeds=False)
    laptop.run("restore", backup, "--force")
    assert "狼" in laptop.run("export_scene", Scene.objects.get().pk)
    [kept] = (laptop.data / "backups").iterdir()
    assert kept.read_text().startswith("What a failing disk left.")
