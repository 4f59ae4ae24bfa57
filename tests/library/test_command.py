import io
import sys

import pytest
from django.core.management import CommandError

from .files import library, older_foe


def test_a_line_a_character_and_warnings_apart(gm, run):
    out, err = run(ogre=older_foe(rank="elite"), roster="name,loot\nWolf,pelt")
    assert out == "Bog Ogre\t2\tHP=140\tMP=40\nWolf\t1\n"
    assert err == "Warning: roster: these columns are not known, and not read: “loot”.\n"
    assert library(gm) == [("Bog Ogre", {"HP": 140, "MP": 40}), ("Wolf", {})]


def test_a_dry_run_says_what_would_change_and_saves_nothing(gm, run):
    run(roster="name,hp\nWolf,12")
    out, err = run("--dry-run", roster="name,hp\nWolf,15\nBat,3")
    assert out == "Wolf\t1\tHP=15\nBat\t1\tHP=3\n"
    assert "Wolf would be updated: HP 12 → 15." in err
    assert library(gm) == [("Wolf", {"HP": 12})]


def test_it_updates_unless_told_otherwise(gm, run):
    run(roster="name,hp\nWolf,12")
    run(roster="name,hp\nWolf,15")
    run("--existing=keep", roster="name,hp\nWolf,99")
    assert library(gm) == [("Wolf", {"HP": 15})]


def test_one_bad_file_saves_none_and_each_is_named(gm, run):
    with pytest.raises(CommandError, match=r"bad, row 2: HP is “x”.*\nworse, line 1"):
        run(good="name\nWolf", bad="name,hp\nBat,x", worse="{")
    assert library(gm) == []


def test_the_owner_is_chosen_by_name(gm, colleague, run):
    run(f"--owner={colleague.username}", roster="name\nWolf")
    assert (library(gm), library(colleague)) == ([], [("Wolf", {})])


def test_any_name_is_printed_whatever_the_locale(gm, run, monkeypatch):
    stdout = io.TextIOWrapper(io.BytesIO(), encoding="ascii", newline="", write_through=True)
    monkeypatch.setattr(sys, "stdout", stdout)
    run(roster="name\n狼")
    assert stdout.buffer.getvalue().decode() == "狼\t1\n"
