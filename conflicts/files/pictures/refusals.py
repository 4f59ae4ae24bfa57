"""Which files are refused as pictures, and what their sender is told."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MOST_MEGABYTES, MOST_MEGAPIXELS = 20, 60
MOST_BYTES, MOST_PIXELS = MOST_MEGABYTES * 2**20, MOST_MEGAPIXELS * 10**6
HEIC = (b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypmsf1")


def what_works() -> str:
    advice = _("Use a JPEG, PNG, WebP or GIF of at most {bytes} MB and {pixels} megapixels.")
    return advice.format(bytes=MOST_MEGABYTES, pixels=MOST_MEGAPIXELS)


def too_many_bytes() -> ValidationError:
    return _refusal(_("That file is over {most} MB.").format(most=MOST_MEGABYTES))


def too_many_pixels() -> ValidationError:
    return _refusal(_("That picture has over {most} megapixels.").format(most=MOST_MEGAPIXELS))


def unreadable(start: bytes) -> ValidationError:
    """Pillow says only that it failed. The file's first bytes tell why."""
    if not start:
        return _refusal(_("That file is empty."))
    if start.startswith((b"\xff\xd8", b"\x89PNG", b"GIF8")) or start[8:12] == b"WEBP":
        return _refusal(_("That picture is damaged or cut short."))
    if start[4:12] in HEIC:
        return _refusal(_("That is a HEIC photo, which Tabletop cannot read."))
    return _refusal(_("That file is not a picture that Tabletop can read."))


def _refusal(cause: str) -> ValidationError:
    return ValidationError(f"{cause} {what_works()}")
