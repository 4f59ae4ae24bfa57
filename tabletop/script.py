"""Runs the `tabletop` command, which is also `manage.py`."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from tabletop import __version__


def main() -> None:
    # Not a default: the shell may still name the settings of another Django project.
    os.environ["DJANGO_SETTINGS_MODULE"] = "tabletop.settings"
    program, *arguments = sys.argv
    if arguments in (["--version"], ["version"]):  # Django would answer with its own.
        sys.stdout.write(f"{__version__}\n")
        return
    try:
        execute_from_command_line([program, *(arguments or ["play"])])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
