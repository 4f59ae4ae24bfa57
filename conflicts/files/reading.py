"""From a file as somebody saved it to text and numbers: read rightly, or refused with the cause."""

import codecs
import re
import unicodedata
from decimal import Decimal
from pathlib import Path

import charset_normalizer

MEGABYTE = 1024 * 1024

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
    codecs.BOM_UTF8: "UTF-8",
}
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0e-\x1f]")
UTF_8_SEQUENCE = re.compile(rb"[\xc3-\xc5\xd0\xd1][\x80-\xbf]|[\xe2-\xef][\x80-\xbf]{2}")
# What other code pages look like when they are taken for Windows-1252.
GARBLED = re.compile(
    r"[À-ÿ]{4}"  # Cyrillic or Greek
    r"|[a-z][ŽŠŒŸ‚„ƒ†‡ˆ‰¡¢£¤¥¦§¨¬¯±¶¸¿]+[a-z]|[a-z][ŽŠŒŸƒˆ‰‘]|[a-z][³¹¾][a-z]"  # Mac, DOS, Polish
    r"|[ƒˆ‰‚‡¤¥¦¨¬¯¸][^\x00-\x7f]|[^\x00-\x7f][ƒˆ‰‚‡¤¥¦¨¬¯¸]|ƒ.ƒ"  # Chinese, Japanese, Korean
)
# At most two zeros after the point: 1.000 is a thousand in much of the world.
WHOLE_NUMBER = re.compile(r"([+-]?[0-9]{1,18})(?:[.,]0{1,2})?")
SCIENTIFIC = re.compile(r"-?[0-9]\.[0-9]+E\+[0-9]{2}")
THOUSANDS_SPACE = re.compile(r"^(-?[1-9])[ \xa0\u202f]([0-9]{3})$")


class FileError(Exception):
    """A file cannot be used. The message is for the user, and names the file, place and cause."""


def read_limited(path: str | Path, limit: int) -> bytes:
    """A file's bytes, if there are at most `limit` of them."""
    if Path(path).is_dir():
        raise FileError(f"{path}: this is a folder. Name the files in it.")
    try:
        with Path(path).open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise FileError(f"{path}: there is no such file.") from None
    except OSError as error:
        raise FileError(f"{path}: it cannot be read ({error.strerror}).") from None
    check_size(len(data), limit, str(path))
    return data


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        raise FileError(f"{name}: it is too large. The limit is {limit / MEGABYTE:g} MB a file.")


def decode(data: bytes, name: str) -> str:
    """The text of a file, with no byte-order mark and with every line ending in a line feed."""
    encoding = _encoding_of(data, name)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        raise _unreadable(name, data[: error.start].decode(encoding, "replace")) from None
    # DOS programs end a file with Ctrl-Z.
    text = text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")
    if CONTROL_CHARACTER.search(text):
        raise _not_text(name)
    if encoding == "Windows-1252" and (garbled := _garbled(text, data)):
        raise _unreadable(name, text[: garbled.start()])
    return text


def whole_number(text: str) -> int | None:
    """The number in ` 40 `, `+40`, `40.0` or `40,0`. None for `40.5`, `1,000` and `4 0`."""
    plain = "".join(str(unicodedata.decimal(sign, sign)) for sign in text.strip()[:40])
    if SCIENTIFIC.fullmatch(plain):
        plain = f"{Decimal(plain).normalize():f}"
    plain = THOUSANDS_SPACE.sub(r"\1\2", plain)
    match = WHOLE_NUMBER.fullmatch(plain.replace("−", "-"))
    return int(match[1]) if match else None


def _encoding_of(data: bytes, name: str) -> str:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    if b"\0" in data:
        return _wide_encoding_of(data, name)
    try:
        data.decode("UTF-8")
    except UnicodeDecodeError:
        # Damaged UTF-8 is refused as such: Windows-1252 would turn its every é into Ã©.
        return "UTF-8" if UTF_8_SEQUENCE.search(data) else "Windows-1252"
    return "UTF-8"


def _wide_encoding_of(data: bytes, name: str) -> str:
    """UTF-16 without its mark. Lines and fields end in ASCII, so zeros show the byte order."""
    likely = "utf_16_le" if data[1::2].count(0) >= data[::2].count(0) else "utf_16_be"
    matches = charset_normalizer.from_bytes(data, cp_isolation=[likely], threshold=1.0)
    if not matches or not re.search(r"[\n\r,;:\t]", str(matches[0])):
        raise _not_text(name)
    return likely


def _garbled(text: str, data: bytes) -> re.Match[str] | None:
    """Where text stops looking like a Western language. Detectors alone misjudge short files."""
    if match := GARBLED.search(text):
        return match
    plausible = charset_normalizer.from_bytes(data, cp_isolation=["cp1252"], threshold=0.3)
    return None if plausible else re.search(r"[^\x00-\x7f]{2}", text)


def _not_text(name: str) -> FileError:
    return FileError(f"{name}: this is not a text file, or it is damaged.")


def _unreadable(name: str, text_before: str) -> FileError:
    line = text_before.count("\n") + 1
    return FileError(
        f"{name}, line {line}: some letters cannot be read, since the file’s encoding is not "
        "UTF-8, UTF-16 or Windows-1252 throughout. Save it again as UTF-8."
    )
