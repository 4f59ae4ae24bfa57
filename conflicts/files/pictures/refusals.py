"""Which files are refused as pictures, and what their sender is told."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MOST_MEGABYTES = 20
MOST_BYTES = MOST_MEGABYTES * 2**20
# These keep the decoding of any picture within 600 MB. A pixel takes up to 8 bytes meanwhile,
# and 16 in a WebP. Each row takes 8 more.
MOST_MEGAPIXELS, MOST_WEBP_MEGAPIXELS = 60, 25
LONGEST_SIDE = 65_535
HEIC = (b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypmsf1")


def what_works() -> str:
    advice = _(
        "Use a JPEG, PNG, WebP or GIF of at most {bytes} MB and {pixels} megapixels, "
        "or {webp_pixels} megapixels for a WebP."
    )
    return advice.format(
        bytes=MOST_MEGABYTES, pixels=MOST_MEGAPIXELS, webp_pixels=MOST_WEBP_MEGAPIXELS
    )


def most_megapixels(start: bytes) -> int:
    """Returns the limit for a file that begins with these bytes."""
    return MOST_WEBP_MEGAPIXELS if start[8:12] == b"WEBP" else MOST_MEGAPIXELS


def too_many_bytes() -> ValidationError:
    return _refusal(_("That file is over {most} MB.").format(most=MOST_MEGABYTES))


def too_many_pixels(start: bytes) -> ValidationError:
    cause = _("That picture has over {most} megapixels.")
    return _refusal(cause.format(most=most_megapixels(start)))


def too_long() -> ValidationError:
    return _refusal(_("That picture is over {most} pixels long.").format(most=LONGEST_SIDE))


def no_memory() -> ValidationError:
    return ValidationError(
        _("The server has too little memory to read that picture. Use a smaller copy of it.")
    )


def unreadable(start: bytes) -> ValidationError:
    """Pillow says only that it failed. The file's first bytes tell why."""
    if not start:
        return _refusal(_("That file is empty."))
    if start.startswith((b"\xff\xd8", b"\x89PNG", b"GIF8")) or start[8:12] == b"WEBP":
        # The JPEG and WebP decoders fail in the same way when they are refused memory.
        cause = _("That picture is damaged or cut short, or the server has no memory for it.")
        return _refusal(cause)
    if start[4:12] in HEIC:
        return _refusal(_("That is a HEIC photo, which Tabletop cannot read."))
    return _refusal(_("That file is not a picture that Tabletop can read."))


def _refusal(cause: str) -> ValidationError:
    return ValidationError(f"{cause} {what_works()}")
