"""Folders for work in progress, which is a copy of the data and so stays out of the temp folder."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

PREFIX = ".tabletop-unfinished-"


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """Each is named after its process, so that those of killed ones can be cleared away."""
    for folder in parent.glob(f"{PREFIX}*"):
        pid = folder.name.removeprefix(PREFIX).partition("-")[0]
        if pid.isdecimal() and not psutil.pid_exists(int(pid)):
            shutil.rmtree(folder, ignore_errors=True)
    with TemporaryDirectory(prefix=f"{PREFIX}{os.getpid()}-", dir=parent) as name:
        yield Path(name)
