"""Pictures for tests, which are drawn and never stored."""

import math
from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image, ImageColor


def saved(picture, format="PNG", **options):
    out = BytesIO()
    picture.save(out, format, **options)
    return out.getvalue()


def plain(colour="red", size=(40, 30)):
    return saved(Image.new("RGB", size, colour))


def upload(data, name="picture.png"):
    return SimpleUploadedFile(name, data)


def opened(data):
    return Image.open(BytesIO(data))


def colour_at(picture, x=0.5, y=0.5):
    """The nearest of a few names, since WebP keeps no colour exactly."""
    found = picture.convert("RGB").getpixel((int(picture.width * x), int(picture.height * y)))
    names = ("red", "lime", "blue", "gray", "white", "black")
    return min(names, key=lambda name: math.dist(ImageColor.getrgb(name), found))


def faces(visitor):
    """The colour of each portrait that a visitor's board names, fetched as their page would."""
    return {
        one["name"]: fetched(visitor, one["portrait"])
        for one in visitor.board["participants"]
        if one["portrait"]
    }


def backdrop(visitor):
    token = visitor.board["backdrop"]
    return token and fetched(visitor, token)


def fetched(visitor, token):
    return colour_at(opened(visitor.client.get(f"{visitor.route}pictures/{token}").content))
