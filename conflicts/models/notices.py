from django.db import models

from .base import Owned
from .library import Character


class MendedHero(Owned):
    """An upgrade changed this hero's numbers. It is deleted once the GM is told."""

    owner_path = "character__owner"

    character = models.ForeignKey(Character, models.CASCADE, related_name="+")
    # What only their card had, such as "HP 48". If blank, their maximums now follow their rings.
    left_out = models.TextField(blank=True)

    def __str__(self) -> str:
        return str(self.character)
