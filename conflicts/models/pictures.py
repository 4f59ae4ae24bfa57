from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from .base import Owned, new_code


class Picture(Owned):
    """Holds a portrait or a backdrop as it is sent. It never changes, so copies share it."""

    owner_path = "owner"
    CONTENT_TYPE = "image/webp"

    token = models.CharField(max_length=32, default=new_code, primary_key=True)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    data = models.BinaryField()

    class Meta:
        verbose_name, verbose_name_plural = _("picture"), _("pictures")

    def __str__(self) -> str:
        return self.token


def picture_field(related_name: str) -> "models.ForeignKey[Picture | None, Picture | None]":
    return models.ForeignKey(
        Picture, models.PROTECT, null=True, editable=False, related_name=related_name
    )
