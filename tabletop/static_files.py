"""Serves static files compressed and under hashed names, with no step for the user to run."""

import hashlib
from pathlib import Path

from asgiref.typing import ASGI3Application
from django.conf import settings
from django.contrib.staticfiles import finders
from django.contrib.staticfiles.handlers import ASGIStaticFilesHandler
from django.contrib.staticfiles.storage import ManifestFilesMixin, staticfiles_storage
from django.core.handlers.asgi import ASGIHandler
from django.core.management import call_command
from servestatic.asgi import ServeStaticASGI

HASHED_NAME = r"\.[0-9a-f]{12}(\.\w+)?$"


def with_static_files(django: ASGIHandler) -> ASGI3Application:
    if not isinstance(staticfiles_storage, ManifestFilesMixin):
        return ASGIStaticFilesHandler(django)
    collect_if_stale()
    return ServeStaticASGI(
        django,
        root=settings.STATIC_ROOT,
        prefix=settings.STATIC_URL,
        immutable_file_test=HASHED_NAME,
        allow_all_origins=False,
    )


def collect_if_stale() -> None:
    """Collects into the data folder, unless the files there came from these very sources."""
    stamp = Path(settings.STATIC_ROOT).with_name("static-fingerprint")
    current = fingerprint()
    collected = (Path(settings.STATIC_ROOT) / ManifestFilesMixin.manifest_name).exists()
    if collected and stamp.exists() and stamp.read_text() == current:
        return
    # The stamp goes first and comes back last, so that an interrupted run is done again.
    stamp.unlink(missing_ok=True)
    call_command("collectstatic", interactive=False, clear=collected, verbosity=0)
    stamp.write_text(current)


def fingerprint() -> str:
    sources = sorted(
        (name, storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list([])
    )
    digest = hashlib.sha256()
    for name, path in sources:
        digest.update(name.encode() + b"\0" + Path(path).read_bytes())
    return digest.hexdigest()
