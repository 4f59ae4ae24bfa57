"""Reads JSON as other tools write it, with numbers and booleans as strings and any letter case."""

import html
import json
import re
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.utils.html import strip_tags
from django.utils.translation import gettext as _

from conflicts.files.reading import FileError, whole_number

from .sheet import NESTING, ROWS, clean, normalized, quoted

WARNINGS = 20
FACT_LENGTH = 1_000
HTML_LENGTH = 20 * FACT_LENGTH
SPACE = re.compile(r"\s*")
# Foundry's buttons in a text: `@DMG[10 fire]`, or `@EFFECT[…]{Its label}`.
BUTTON = re.compile(r"@([A-Za-z]{2,12})\[([^\[\]]*)\](?:\{([^{}]*)\})?")
BLOCK_END = re.compile(r"</(?:p|li|div|h\d|td)>|<br ?/?>")
# Stands for a field that is given twice, differently. That matters only if the field is read.
REPEATED = object()


class Fields:
    """Reads one JSON object by dotted paths. Given several, it takes the first with a value."""

    def __init__(self, values: Any, place: str, warnings: list[str]) -> None:
        self.values = values
        self.place = place
        self.warnings = warnings

    def has(self, *paths: str) -> bool:
        return self._find(paths)[1] is not None

    def is_blank(self, path: str) -> bool:
        """Returns whether the value is there, but empty."""
        return bool(self._value_at(path) == "")

    def text(self, *paths: str) -> str:
        value = self._find(paths, str)[1]
        return clean(value or "")

    def word(self, *paths: str) -> str:
        return normalized(self.text(*paths))

    def prose(self, *paths: str) -> str:
        """Returns text that may hold HTML as one plain line."""
        return self._plain(self.text(*paths), paths[0])

    def prose_of_list(self, path: str) -> str:
        """Returns a list of texts that may hold HTML as one plain line."""
        return self._plain(" ".join(self.texts(path)), path)

    def texts(self, path: str) -> list[str]:
        """Returns a list's texts. A lone text counts as a list of one."""
        texts = self._find([path], list)[1] or [self.text(path)]
        return [clean(each) for each in texts if isinstance(each, str) and each.strip()]

    def passage(self, path: str) -> str:
        """Returns text, or a list of texts, with a line to a paragraph and its buttons as typed."""
        text = "\n".join(self.texts(path))
        if len(text) > HTML_LENGTH:
            warning = _("Only the first {most:,} characters of {field} are read.")
            self.warn(warning.format(most=HTML_LENGTH, field=path))
        lines = self._without_tags(text[:HTML_LENGTH], path).splitlines()
        return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))

    def part(self, path: str) -> "Fields":
        return Fields(self._find([path], dict)[1] or {}, self.place, self.warnings)

    def keys(self, path: str) -> list[str]:
        return list(self.part(path).values)

    def flag(self, *paths: str) -> bool:
        path, value = self._find(paths, (str, bool))
        word = str(value).strip().casefold()
        if word in ("true", "yes") or whole_number(word):
            return True
        if word not in ("none", "false", "no") and whole_number(word) is None:
            warning = _("{field} is {value}, not true or false. It is taken as false.")
            self.warn(warning.format(field=path, value=quoted(word)))
        return False

    def number(self, *paths: str, default: int | None = None) -> int | None:
        """Returns the default for a value that is absent, and None for one that is unreadable."""
        path, value = self._find(paths)
        if value is None:
            return default
        if not isinstance(value, str):
            self.warn(_("{field} is not a whole number.").format(field=path))
            return None
        number = whole_number(value)
        if number is None:
            warning = _("{field} is {value}, not a whole number.")
            self.warn(warning.format(field=path, value=quoted(value)))
        return number

    def each(self, path: str) -> list["Fields"]:
        items = self._find([path], list)[1] or []
        if len(items) > ROWS:
            # Translators: the field is a word of the file, such as "items", and stays in English.
            cause = _("it has more than {limit:,} {field}.").format(limit=ROWS, field=path)
            raise FileError.at(self.place, cause)
        return [Fields(item, self.place, self.warnings) for item in items if isinstance(item, dict)]

    def warn(self, warning: str) -> None:
        # A few say enough, and the search for repeats stays short.
        if len(self.warnings) >= WARNINGS and warning not in self.warnings:
            warning = _("There are more warnings than these.")
        if warning not in self.warnings:
            self.warnings.append(warning)

    def _plain(self, text: str, path: str) -> str:
        words = self._without_tags(BUTTON.sub(button_words, text[:HTML_LENGTH]), path)
        return shortened(" ".join(words.split()))

    def _without_tags(self, text: str, path: str) -> str:
        if not text:
            return ""
        markup = BLOCK_END.sub("\n", text)
        markup = markup.replace("&", "&amp;")  # or the parser takes the end of `R&D` for an entity
        try:
            words = html.unescape(strip_tags(markup))
        except (SuspiciousOperation, AssertionError):  # Python's parser asserts on `<![x]>`.
            self.warn(_("{field} is not readable HTML, and is left out.").format(field=path))
            return ""
        return clean(html.unescape(words))

    def _find(self, paths: Any, kind: Any = object) -> tuple[str, Any]:
        for path in paths:
            value = self._value_at(path)
            blank = value is None or (isinstance(value, str) and not value.strip())
            if not blank and isinstance(value, kind):
                return path, value
        return "", None

    def _value_at(self, path: str) -> Any:
        value = self.values
        for key in path.casefold().split("."):
            value = value.get(key) if isinstance(value, dict) else None
            if value is REPEATED:
                cause = _("“{field}” is given twice, with different values.").format(field=key)
                raise FileError.at(self.place, cause)
        return value


def looks_like_json(text: str) -> bool:
    return bool(re.match(r'\s*+(//.*+\s*+)?(\{|\[\s*[\[\]{"])', text))


def json_values(text: str, name: str) -> Iterator[Any]:
    """Yields the one value in a file, the items of its list, or its values a line each."""
    decoder = json.JSONDecoder(
        object_pairs_hook=_by_folded_key,
        parse_int=str,
        parse_float=str,
        parse_constant=str,
        strict=False,
    )
    too_deep = FileError.at(
        name, _("it is nested too deeply. The limit is {limit} levels.").format(limit=NESTING)
    )
    end = 0
    while (start := _after_space(text, end)) < len(text):
        try:
            value, end = decoder.raw_decode(text, start)
        except RecursionError:
            raise too_deep from None
        except json.JSONDecodeError as error:
            raise _syntax_error(error, name) from None
        if _depth(value) > NESTING:
            raise too_deep
        yield from value if isinstance(value, list) else [value]


def listed(words: list[str]) -> str:
    return shortened(", ".join(word for word in words if word))


def shortened(text: str) -> str:
    return text if len(text) <= FACT_LENGTH else text[:FACT_LENGTH].rstrip() + "…"


def button_words(button: re.Match[str]) -> str:
    is_readable = len(button[2]) < 30 and button[1] not in ("ICON", "UUID")
    return button[3] or (button[2] if is_readable else "")


def _syntax_error(error: json.JSONDecodeError, name: str) -> FileError:
    place = _("{file}, line {line}, column {column}")
    cause = _("this is not valid JSON ({reason}). Export the character again.")
    return FileError.at(
        place.format(file=name, line=error.lineno, column=error.colno),
        cause.format(reason=error.msg.removesuffix(" at").lower()),
    )


def _after_space(text: str, position: int) -> int:
    space = SPACE.match(text, position)
    return space.end() if space else position


def _by_folded_key(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        key = key.strip().casefold()
        values[key] = value if values.get(key, value) == value else REPEATED
    return values


def _depth(value: Any) -> int:
    depth, level = 0, [value]
    while level := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [
            inner for item in level for inner in (item.values() if isinstance(item, dict) else item)
        ]
    return depth
