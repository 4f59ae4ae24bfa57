from django.db import models

from .base import Owned
from .library import Character


class MendedHero(Owned):
    """An upgrade gave this hero the maximums of their rings. It is deleted once the GM is told."""

    owner_path = "character__owner"

    character = models.OneToOneField(Character, models.CASCADE, primary_key=True, related_name="+")

    def __str__(self) -> str:
        return str(self.character)
