"""Makes portraits and backdrops from the files that people have."""

from io import BytesIO

from conflicts.editing.pictures import Pictured, set_picture
from conflicts.models import Scene

from .reading import read_backdrop, read_portrait


def give_picture(row: Pictured, data: bytes) -> None:
    """Gives a portrait to a character or a participant, or a backdrop to a scene."""
    read = read_backdrop if isinstance(row, Scene) else read_portrait
    set_picture(row, read(BytesIO(data)))
