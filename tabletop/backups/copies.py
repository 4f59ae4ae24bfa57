"""The copies that Tabletop makes by itself, in the data folder."""

from itertools import count
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from . import archive


def folder() -> Path:
    (path := settings.DATA_DIR / "backups").mkdir(mode=0o700, exist_ok=True)
    return path


def place_for_copy(occasion: str, suffix: str) -> Path:
    return dated(folder() / f"{occasion}{suffix}")


def dated(file: Path) -> Path:
    """A name that is free, such as friday-2030-01-31-1.zip for friday.zip."""
    names = (file.with_stem(f"{file.stem}-{timezone.now():%Y-%m-%d}-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


def newest_good_copy() -> Path | None:
    files = [
        file
        for file in (settings.DATA_DIR / "backups").glob("*")
        if file.suffix in (".zip", ".sqlite3") and not file.name.startswith("damaged-")
    ]
    files.sort(key=lambda file: file.stat().st_mtime, reverse=True)
    return next(filter(archive.is_whole, files), None)
