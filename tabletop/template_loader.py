"""Lets our templates be indented like code, without sending the indentation to every phone."""

import re

from django.template import Origin
from django.template.loaders import app_directories, filesystem

INDENTATION = re.compile(r"^\s+", re.MULTILINE)
# Tags that print nothing, or whole elements. After any other, a line's end may part two words.
STRUCTURE = "if|elif|else|for|empty|with|block|extends|load|include|slot|command"
STRUCTURE_LINE = re.compile(
    rf"^((?:{{% (?:end)?(?:{STRUCTURE})\b(?:(?!%}}).)*%}}|{{#(?:(?!#}}).)*#}})+)\n", re.MULTILINE
)


def compact(source: str) -> str:
    """Drops indentation, blank lines, and the end of each line that holds only structure.

    A block loses its last line end too, since it may fill an attribute or a title.
    """
    source = STRUCTURE_LINE.sub(r"\1", INDENTATION.sub("", source))
    return source.replace("\n{% endblock", "{% endblock")


class Loader(filesystem.Loader):
    """Compacts a template's source as it is read, so the values drawn in it are never touched."""

    def get_contents(self, origin: Origin) -> str:
        return compact(super().get_contents(origin))


class AppLoader(Loader, app_directories.Loader):
    """Does the same for the templates of the apps."""
