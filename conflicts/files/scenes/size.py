"""Limits the size of a scene file. The app's own exports can pass the usual limit, and say so."""

from conflicts.files.reading import MEGABYTE

SIZE_LIMIT = MEGABYTE
EXPORT_SIZE_LIMIT = 64 * MEGABYTE
MARK = "# A large export from Tabletop."
HEADING = f"{MARK} Keep this line: without it, a file of over 1 MB is refused.\n"


def with_heading(text: str) -> str:
    """Marks a large export well below the limit, since saving it as UTF-16 doubles its size."""
    return HEADING + text if len(text.encode()) > SIZE_LIMIT // 3 else text


def limit_for(data: bytes) -> int:
    first_line = data[: 4 * len(HEADING)].replace(b"\0", b"")
    return EXPORT_SIZE_LIMIT if MARK.encode() in first_line else SIZE_LIMIT
