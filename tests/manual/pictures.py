"""Takes the pictures of "Your first evening" again: `python -m tests.manual.pictures`."""

import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from tests.browser.conftest import QUIET, find_chromium

from .first_evening import PICTURES, walk

MARGIN, DIALOG_RADIUS = 6, 15
HIGHLIGHT_MILLISECONDS = 2500


def photograph(name, page, parts):
    page.mouse.move(0, 0)
    page.wait_for_timeout(HIGHLIGHT_MILLISECONDS)
    picture = Image.open(BytesIO(page.screenshot(caret="initial", full_page=parts == ("main",))))
    boxes = [page.locator(part).bounding_box() for part in parts]
    if parts == ("dialog",):
        picture = rounded(picture.crop(around(boxes, 0, *picture.size)))
    elif parts:
        picture = picture.crop(around(boxes, MARGIN, *picture.size))
    picture.save(PICTURES / f"{name}.webp", quality=76, method=6)


def around(boxes, margin, width, height):
    return (
        max(0, min(box["x"] for box in boxes) - margin),
        max(0, min(box["y"] for box in boxes) - margin),
        min(width, max(box["x"] + box["width"] for box in boxes) + margin),
        min(height, max(box["y"] + box["height"] for box in boxes) + margin),
    )


def rounded(picture):
    mask = Image.new("L", picture.size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *picture.size), DIALOG_RADIUS, fill=255)
    picture.putalpha(mask)
    return picture


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        walk(browser, Path(folder), photograph)
