"""From a picture as someone has it to a small, upright WebP with no metadata."""

import warnings
from contextlib import suppress
from io import SEEK_END, BytesIO
from threading import Lock
from typing import IO

from PIL import Image, ImageCms, ImageFilter, ImageOps

from . import refusals

PORTRAIT_SIDE, PORTRAIT_BYTES = 320, 19_000
BACKDROP_SIDE, BACKDROP_BYTES = 1600, 400_000
HEAD_ROOM = (0.5, 0.15)  # A tall picture loses its feet, and keeps its head.
# Tried in turn until the picture is small enough. Only noise gets as far as a blur.
QUALITIES_AND_BLURS = ((85, 0), (72, 0), (50, 0), (35, 1), (20, 3), (0, 12))

# Our own limit is the lower one, and refuses whatever Pillow would warn of.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)

_one_at_a_time = Lock()  # The largest take half a gigabyte while they are read.


def read_portrait(file: IO[bytes]) -> bytes:
    picture = _decoded(file, PORTRAIT_SIDE)
    square = ImageOps.fit(picture, (PORTRAIT_SIDE,) * 2, Image.Resampling.LANCZOS, 0, HEAD_ROOM)
    return _encoded(square, PORTRAIT_BYTES)


def read_backdrop(file: IO[bytes]) -> bytes:
    picture = _decoded(file, BACKDROP_SIDE)
    picture.thumbnail((BACKDROP_SIDE,) * 2, Image.Resampling.LANCZOS)
    return _encoded(picture, BACKDROP_BYTES)


def _decoded(file: IO[bytes], side: int) -> Image.Image:
    """Its first frame, upright and in sRGB. Its sizes are checked before any pixel is read."""
    if file.seek(0, SEEK_END) > refusals.MOST_BYTES:
        raise refusals.too_many_bytes()
    try:
        opened = Image.open(file, formats=refusals.FORMATS)
        if opened.width * opened.height > refusals.MOST_PIXELS:
            raise refusals.too_many_pixels()
        opened.draft(None, (side, side))  # A JPEG can be read at a fraction of its size.
        with _one_at_a_time:
            picture = _in_eight_bits(opened).reduce(max(1, min(opened.size) // (2 * side)))
    except Image.DecompressionBombError as error:
        raise refusals.too_many_pixels() from error
    except (OSError, SyntaxError, ValueError, EOFError) as error:
        file.seek(0)
        raise refusals.unreadable(file.read(12)) from error
    with suppress(Exception):  # Faulty metadata fails in many ways, and none spoils the picture.
        ImageOps.exif_transpose(picture, in_place=True)
    return _in_srgb(picture)


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    picture.load()
    if picture.mode.startswith("I"):  # Converting 16 bits of grey would clip them to white.
        return picture.point(lambda value: value / 256).convert("L")
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode in (mode, "CMYK") else picture.convert(mode)


def _in_srgb(picture: Image.Image) -> Image.Image:
    """A profile that says otherwise is about to be dropped."""
    mode = "RGBA" if picture.mode == "RGBA" else "RGB"
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            mapped = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode=mode)
            return mapped or picture
    return picture.convert(mode)


def _encoded(picture: Image.Image, most_bytes: int) -> bytes:
    picture.info.clear()
    for quality, blur in QUALITIES_AND_BLURS:
        out = BytesIO()
        softened = picture.filter(ImageFilter.GaussianBlur(blur)) if blur else picture
        softened.save(out, "WEBP", quality=quality, alpha_quality=quality)
        if out.tell() <= most_bytes:
            break
    return out.getvalue()
