"""A game is installed as a process starts, so the third one's tests run in one of their own."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.slow
def test_a_third_game_is_one_folder_and_one_line(settings):
    options = ["--ds=tests.third_game.settings", "-q", "-p", "no:cacheprovider"]
    command = [sys.executable, "-m", "pytest", *options, Path(__file__).with_name("in_play.py")]
    run = subprocess.run(command, cwd=settings.BASE_DIR, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
