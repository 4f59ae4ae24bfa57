"""Pictures for tests, which are drawn and never stored."""

from io import BytesIO

from PIL import Image


def saved(picture, format="PNG", **options):
    out = BytesIO()
    picture.save(out, format, **options)
    return out.getvalue()


def plain(colour="red", size=(40, 30)):
    return saved(Image.new("RGB", size, colour))


def opened(data):
    return Image.open(BytesIO(data))
