"""Turns a file as somebody saved it into text and numbers, or refuses it with the cause."""

import re
import unicodedata
from decimal import Decimal
from pathlib import Path
from typing import Any, Self

import charset_normalizer
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext as _

MEGABYTE = 1024 * 1024

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
# At most two zeros after the point: 1.000 is a thousand in much of the world.
WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0{1,2})?")
SCIENTIFIC = re.compile(r"-?[0-9](?:\.[0-9]+)?E\+[0-9]{2}")
THOUSANDS_SPACE = re.compile(r"^(-?[1-9])[ \xa0\u202f]([0-9]{3})$")


class FileError(Exception):
    """A file cannot be used. The message is for the user, and names the file, place and cause."""

    @classmethod
    def at(cls, place: str | Path, cause: str) -> Self:
        return cls(located(place, cause))


def located(place: str | Path, message: str) -> str:
    # Translators: a place in a file, such as "foes.csv, row 3", and a sentence about it.
    return _("{place}: {message}").format(place=place, message=message)


def line_of(file_name: str, line: int) -> str:
    return _("{file}, line {line}").format(file=file_name, line=line)


def read_up_to(path: str | Path, limit: int) -> bytes:
    """Stops one byte past the limit, so that the caller can tell."""
    if Path(path).is_dir():
        raise FileError.at(path, _("this is a folder. Name the files in it."))
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise FileError.at(path, _("there is no such file.")) from None
    except OSError as error:
        cause = _("it cannot be read ({reason}).").format(reason=error.strerror)
        raise FileError.at(path, cause) from None


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        cause = _("it is too large. The limit is {limit:g} MB a file.")
        raise FileError.at(name, cause.format(limit=limit / MEGABYTE))


def decode(data: bytes, name: str) -> str:
    """Returns a file's text, with no byte-order mark and with a line feed ending every line."""
    try:
        # Valid UTF-8 is never put to a guess, which takes “5€ Élite” for Windows-1252.
        text = data.decode()
    except UnicodeDecodeError:
        guess = charset_normalizer.from_bytes(data, cp_isolation=ENCODINGS).best()
        if guess is None:
            cause = _(
                "this is not a text file, or its encoding cannot be read. Save it again as UTF-8."
            )
            raise FileError.at(name, cause) from None
        text = str(guess)
    # DOS programs end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if control := CONTROL_CHARACTER.search(text):
        cause = _(
            "this is not a text file, or it holds a control character. Save it again as UTF-8."
        )
        raise FileError.at(line_of(name, text.count("\n", 0, control.start()) + 1), cause)
    return text


def range_of(field: Any) -> tuple[int, int]:
    """Returns the lowest and highest number that a model's field takes."""
    low = max(v.limit_value for v in field.validators if isinstance(v, MinValueValidator))
    high = min(v.limit_value for v in field.validators if isinstance(v, MaxValueValidator))
    return low, high


def whole_number(text: str) -> int | None:
    """Reads ` 40 `, `+40`, `40.0` or `40,0`, and returns None for `40.5`, `1,000` and `4 0`."""
    plain = "".join(str(unicodedata.decimal(sign, sign)) for sign in text.strip()[:40])
    if SCIENTIFIC.fullmatch(plain):
        plain = f"{Decimal(plain).normalize():f}"
    plain = THOUSANDS_SPACE.sub(r"\1\2", plain)
    match = WHOLE_NUMBER.fullmatch(plain.replace("−", "-"))
    return int(match[1]) if match else None
