"""Measures a server of its own, on 127.0.0.1 and a scratch folder. See docs/performance.md."""

import argparse
import os
import tempfile
from pathlib import Path

import django

from tests.serving.processes import Installation

PARTS = ["crowd", "seats", "participants", "history", "weight", "recovery"]


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--samples", type=int, default=100, help="commands timed in each case")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        for name in ("DATABASE_URL", "REDIS_URL", "TABLETOP_URL"):
            os.environ.pop(name, None)
        os.environ["DJANGO_SETTINGS_MODULE"] = "tabletop.settings"
        installation = Installation(Path(folder))
        os.environ.update(installation.env)
        django.setup()

        # These import models, so they wait until Django is set up.
        from tabletop.server import allow_many_sockets

        from . import pages, speed

        allow_many_sockets()
        with installation.play() as server:
            for part in options.only:
                (vars(speed) | vars(pages))[part](server, options.samples)


main()
