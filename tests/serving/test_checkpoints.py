"""SQLite's log is emptied, and never while anyone could commit."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
from django.db import connection

from conflicts.models import Picture
from tabletop.backups import sqlite, upkeep
from tabletop.environment import LOG_BYTES

from .processes import eventually

pytestmark = pytest.mark.skipif(connection.vendor != "sqlite", reason="About SQLite")


@pytest.fixture
def file(transactional_db, gm):
    """The database, with a log that is longer than SQLite would let it be."""
    file = Path(connection.settings_dict["NAME"])
    Picture.objects.create(owner=gm, data=b"x" * LOG_BYTES * 2)
    return file


def pictures_outside_the_log(file):
    with closing(sqlite3.connect(sqlite.uri(file, "immutable=1"), uri=True)) as database:
        return database.execute("SELECT count(*) FROM conflicts_picture").fetchone()[0]


def test_only_the_servers_chore_makes_a_checkpoint(file, gm, monkeypatch):
    assert pictures_outside_the_log(file) == 0
    monkeypatch.setattr(upkeep, "SECONDS_BETWEEN_CHECKPOINTS", 0.01)
    made, checkpoint = [], upkeep.checkpoint
    monkeypatch.setattr(upkeep, "checkpoint", lambda file: made.append(checkpoint(file)))
    monkeypatch.setattr(upkeep, "make_a_daily_backup", lambda: None)
    with upkeep.chores(file):
        eventually(lambda: made)
    assert pictures_outside_the_log(file) == 1
    Picture.objects.create(owner=gm, data=b"x")
    assert Path(f"{file}-wal").stat().st_size <= LOG_BYTES


def test_nobody_can_write_during_a_checkpoint(file, monkeypatch):
    held_open, refusals = sqlite.held_open, []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(file, timeout=0)) as rival:
                try:
                    rival.execute("BEGIN IMMEDIATE")
                except sqlite3.OperationalError as error:
                    refusals.append(error.sqlite_errorname)

    @contextmanager
    def traced(file):
        with held_open(file) as database:
            database.set_trace_callback(try_to_write)
            yield database

    monkeypatch.setattr(sqlite, "held_open", traced)
    upkeep.checkpoint_if_due(file)
    assert (refusals, pictures_outside_the_log(file)) == (["SQLITE_BUSY"], 1)
