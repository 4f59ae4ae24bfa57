import ast
from pathlib import Path

import pytest

import conflicts

APP = Path(conflicts.__file__).parent
HARMLESS = {
    *("__future__", "collections", "contextlib", "copy", "dataclasses", "functools", "hashlib"),
    *("itertools", "re", "string", "types", "typing", "gettext", "unicodedata", "difflib"),
    *("json", "operator"),
}
SOURCES = sorted(APP.glob("**/rules/**/*.py"))


def imports(source, package):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            module = [*base, *filter(None, [node.module])]
            yield from (".".join([*module, alias.name]) for alias in node.names)


def impurities(source, package):
    own_rules = ".".join(package[: package.index("rules") + 1])
    allowed = tuple(f"{name}." for name in {*HARMLESS, "conflicts.rules", own_rules})
    return [name for name in imports(source, package) if not f"{name}.".startswith(allowed)]


def test_the_rules_import_no_django_clock_or_randomness():
    assert APP / "rules" / "engine.py" in SOURCES
    for path in SOURCES:
        package = path.parent.relative_to(APP.parent).parts
        assert impurities(path.read_text(encoding="utf-8"), package) == [], path


@pytest.mark.parametrize(
    "line",
    [
        "import random",
        "from datetime import datetime",
        "from django.utils import timezone",
        "from conflicts import models",
        "from .. import play",
        "def later():\n    import time",
    ],
)
def test_the_guard_notices(line):
    assert impurities(line, ("conflicts", "rules"))
