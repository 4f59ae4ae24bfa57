"""An upgrade happens whole or not at all."""

import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from .processes import MANAGE, PATIENCE, Visitor

A_GM = """
INSERT INTO conflicts_user (username, password, first_name, last_name, email, date_joined,
    is_superuser, is_staff, is_active)
VALUES ('gm', '', '', '', '', '2030-01-31', 1, 1, 1)
"""
DIES_AFTER_TWO_MIGRATIONS = """
import os
from django.db.migrations.executor import MigrationExecutor
from tabletop.backups import saving

apply, applied = MigrationExecutor.apply_migration, []

def apply_or_die(*arguments, **options):
    if len(applied) == 2:
        os._exit(9)
    applied.append(apply(*arguments, **options))
    return applied[-1]

MigrationExecutor.apply_migration = apply_or_die
saving.migrate_safely()
"""


def dump(file):
    with closing(sqlite3.connect(file)) as database:
        return list(database.iterdump())


@pytest.mark.slow
def test_after_an_interrupted_upgrade_the_copy_that_is_named_is_from_before_it(laptop):
    laptop.env.pop("DATABASE_URL", None)
    laptop.run("migrate", "conflicts", "0003")
    with closing(sqlite3.connect(file := laptop.data / "tabletop.sqlite3")) as database, database:
        database.execute(A_GM)
    before = dump(file)

    script = f"exec({DIES_AFTER_TWO_MIGRATIONS!r}, {{}})"
    command = [*MANAGE, "shell", "--no-imports", "--command", script]
    assert subprocess.run(command, env=laptop.env, timeout=PATIENCE).returncode == 9
    assert dump(file) == before

    with laptop.play() as running:
        named = running.printed(r"(?<=A copy from before is at ).+")
        Visitor(running).open("/")  # Until it serves, a background process ignores Ctrl-C.
    assert dump(Path(named)) == before != dump(file)
