"""From a picture as someone has it to a small, upright WebP with no metadata."""

import warnings
from contextlib import suppress
from io import BytesIO
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise
from PIL import Image, ImageCms, ImageFilter, ImageOps

from conflicts.editing.pictures import Pictured, set_picture
from conflicts.models import Scene

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MOST_MEGABYTES, MOST_MEGAPIXELS = 20, 60
PORTRAIT_SIDE, PORTRAIT_BYTES = 320, 19_000
BACKDROP_SIDE, BACKDROP_BYTES = 1600, 400_000
HEAD_ROOM = (0.5, 0.15)  # A tall picture loses its feet, and keeps its head.
# Tried in turn until the picture is small enough. Only noise gets as far as a blur.
QUALITIES_AND_BLURS = ((85, 0), (72, 0), (55, 0), (35, 0), (35, 1), (20, 3), (0, 12))

WHAT_WORKS = gettext_lazy(
    "Use a JPEG, PNG, WebP or GIF of at most {megabytes} MB and {megapixels} megapixels."
)
TOO_MANY_BYTES = gettext_lazy("That file is too large.")
TOO_MANY_PIXELS = gettext_lazy("That picture has too many pixels.")

# Our own limit is the lower one, and refuses whatever Pillow would warn of.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def give_picture(row: Pictured, data: bytes) -> None:
    """A portrait for a character or a participant, or a backdrop for a scene."""
    read = read_backdrop if isinstance(row, Scene) else read_portrait
    set_picture(row, read(BytesIO(data)))


def read_portrait(file: IO[bytes]) -> bytes:
    picture = _decoded(file, PORTRAIT_SIDE)
    square = ImageOps.fit(picture, (PORTRAIT_SIDE,) * 2, Image.Resampling.LANCZOS, 0, HEAD_ROOM)
    return _encoded(square, PORTRAIT_BYTES)


def read_backdrop(file: IO[bytes]) -> bytes:
    picture = _decoded(file, BACKDROP_SIDE)
    picture.thumbnail((BACKDROP_SIDE,) * 2, Image.Resampling.LANCZOS)
    return _encoded(picture, BACKDROP_BYTES)


def what_works() -> str:
    return WHAT_WORKS.format(megabytes=MOST_MEGABYTES, megapixels=MOST_MEGAPIXELS)


def _refusal(cause: StrOrPromise) -> ValidationError:
    return ValidationError(f"{cause} {what_works()}")


def _decoded(file: IO[bytes], side: int) -> Image.Image:
    """Its first frame, upright and in plain colours. Sizes are checked before any pixel is read."""
    if file.seek(0, 2) > MOST_MEGABYTES * 2**20:
        raise _refusal(TOO_MANY_BYTES)
    file.seek(0)
    start = file.read(16)
    try:
        picture = Image.open(file, formats=FORMATS)
        if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
            raise _refusal(TOO_MANY_PIXELS)
        picture.draft(None, (side, side))  # A JPEG can be read at a fraction of its size.
        picture.load()
    except Image.DecompressionBombError as error:
        raise _refusal(TOO_MANY_PIXELS) from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        raise _refusal(_why_unread(start)) from error
    with suppress(Exception):  # Pillow fails in many ways on faulty metadata, and we need none.
        ImageOps.exif_transpose(picture, in_place=True)
    return _in_plain_colours(picture)


def _why_unread(start: bytes) -> str:
    if not start:
        return _("That file is empty.")
    if start.startswith((b"\xff\xd8", b"\x89PNG", b"GIF8")) or start[8:12] == b"WEBP":
        return _("That picture is damaged or cut short.")
    if start[4:12] in (b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypmsf1"):
        return _("That is a HEIC photo, which Tabletop cannot read. Export it as a JPEG.")
    return _("That file is not a picture that Tabletop can read.")


def _in_plain_colours(picture: Image.Image) -> Image.Image:
    """Eight bits of sRGB, since the profile that says otherwise is about to be dropped."""
    if picture.mode.startswith("I"):  # Converting 16 bits of grey would clip them to white.
        picture = picture.point(lambda value: value / 256).convert("L")
    plain = "RGBA" if picture.has_transparency_data else "RGB"
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            source = picture if picture.mode == "CMYK" else picture.convert(plain)
            srgb = ImageCms.createProfile("sRGB")
            if mapped := ImageCms.profileToProfile(
                source, BytesIO(profile), srgb, outputMode=plain
            ):
                return mapped
    return picture if picture.mode == plain else picture.convert(plain)


def _encoded(picture: Image.Image, most_bytes: int) -> bytes:
    picture.info.clear()
    for quality, blur in QUALITIES_AND_BLURS:
        out = BytesIO()
        softened = picture.filter(ImageFilter.GaussianBlur(blur)) if blur else picture
        softened.save(out, "WEBP", quality=quality, alpha_quality=quality)
        if out.tell() <= most_bytes:
            break
    return out.getvalue()
