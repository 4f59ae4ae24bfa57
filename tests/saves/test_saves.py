"""What each release stored, in a folder of its own: databases, boards, scene files, a backup."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from django.core.management import call_command
from django.test import Client

from conflicts.models import User
from tests.serving.processes import Installation, Visitor

HERE = Path(__file__).parent
SCENE = "/scenes/1/"
PASSWORD_BACKEND = "django.contrib.auth.backends.ModelBackend"


def saved(pattern):
    files = sorted(HERE.glob(f"*/{pattern}"))
    assert files
    return pytest.mark.parametrize(
        "file", files, ids=lambda file: f"{file.parent.name}/{file.name}"
    )


def as_much_as(frozen, board):
    """The board without the fields that later releases have added."""
    if isinstance(frozen, dict):
        return {name: as_much_as(value, board[name]) for name, value in frozen.items()}
    if isinstance(frozen, list):
        return [as_much_as(*pair) for pair in zip(frozen, board, strict=True)]
    return board


def frozen_board(file):
    return json.loads(file.with_suffix(".json").read_text(encoding="utf-8"))


def write_database(dump, file):
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA synchronous = OFF")
        database.executescript(dump.read_text(encoding="utf-8"))
    return file


class InProcess:
    """The first GM, with a `Visitor`'s ways but no server."""

    def __init__(self):
        self.client = Client()
        self.client.force_login(User.objects.earliest("pk"), backend=PASSWORD_BACKEND)

    def page(self, path):
        return self.client.get(path).text

    def board(self, path, form=None):
        send = self.client.get if form is None else self.client.post
        response = send(path, form, headers={"Accept": "application/json"})
        assert response.status_code == 200, response.text
        return response.json()


def open_rewind_and_play_on(gm, frozen):
    def do(command, **fields):
        return gm.board(f"{SCENE}{command}/", fields) | {"revision": None}

    assert frozen["scene"] in gm.page(SCENE)
    boards = [gm.board(SCENE) | {"revision": None}]
    assert as_much_as(frozen, boards[0]) == frozen
    assert frozen["scene"] in gm.page(boards[0]["table_url"])
    while boards[-1]["status"] != "prep":
        boards.append(do("undo"))
    assert len(boards) > 10
    for expected in reversed(boards[:-1]):
        assert do("redo") == expected
    board = do("redo")
    assert board["log"][-1]["text"] == "This step was undone."
    while board["round"] == frozen["round"]:
        ready = board["may_act"]
        board = do("take-turn", participant=ready[0]) if ready else do("end-turn")
    assert board["round"] == frozen["round"] + 1


@pytest.mark.slow
@saved("*.sql")
def test_a_played_database_migrates_rewinds_and_plays_on(file, tmp_path, transactional_db):
    call_command("restore", write_database(file, tmp_path / "old.sqlite3"))
    open_rewind_and_play_on(InProcess(), frozen_board(file))


@pytest.mark.slow
@saved("*.zip")
def test_a_backup_restores_rewinds_and_plays_on(file, transactional_db):
    call_command("restore", file)
    open_rewind_and_play_on(InProcess(), frozen_board(file))


@pytest.mark.slow
@saved("*.sql")
def test_tabletop_starts_on_an_old_data_folder(file, tmp_path):
    installation = Installation(tmp_path)
    installation.data.mkdir()
    write_database(file, installation.data / "tabletop.sqlite3")
    with installation.play() as server:
        open_rewind_and_play_on(Visitor(server).sign_in(), frozen_board(file))


@pytest.mark.slow
@saved("*.zip")
def test_a_new_installation_starts_from_an_old_backup(file, tmp_path):
    installation = Installation(tmp_path)
    installation.run("restore", file)
    with installation.play() as server:
        open_rewind_and_play_on(Visitor(server).sign_in(), frozen_board(file))


@saved("*.yaml")
def test_an_exported_scene_imports_whole(file, make_scene):
    frozen = frozen_board(file)
    scene = make_scene(file.read_text(encoding="utf-8"))
    for sort in ("sides", "participants", "objectives", "clocks"):
        names = {row.name for row in getattr(scene, sort).all()}
        assert names == {each["name"] for each in frozen[sort]}
