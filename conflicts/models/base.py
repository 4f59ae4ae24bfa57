"""The models share these owners, keys and bounded numbers."""

import hashlib
import secrets
from typing import Any, ClassVar, Self, TypeVar

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.query_utils import DeferredAttribute
from django.utils.translation import gettext_lazy as _

from conflicts.rules import limits
from conflicts.rules.keys import KEY_LENGTH, LETTERS


def new_key() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(KEY_LENGTH))


def new_code() -> str:
    """Returns an unguessable part of a link: 18 letters hold 76 random bits."""
    return "".join(secrets.choice(LETTERS) for _ in range(18))


def digest(token: str) -> str:
    """Returns what is stored in place of a random token, so that the database does not hold it."""
    return hashlib.sha256(token.encode()).hexdigest()


def between(low: int, high: int = limits.NUMBER) -> list[Any]:
    return [MinValueValidator(low), MaxValueValidator(high)]


Row = TypeVar("Row", bound="Owned", covariant=True)


class OwnedQuerySet(models.QuerySet[Row]):
    def for_gm(self, user: AbstractBaseUser | AnonymousUser) -> Self:
        """Returns a GM's own rows, and is the one gate to them. A superuser gets no more."""
        if not user.is_authenticated:
            return self.none()
        return self.filter(**{self.model.owner_path: user})


class Owned(models.Model):
    owner_path: ClassVar[str]

    objects = OwnedQuerySet.as_manager()

    class Meta:
        abstract = True


class NameOrSheets(DeferredAttribute):
    """Reads the name on the row's sheet, where the row has none of its own."""

    def __get__(self, row: Any, cls: Any = None) -> Any:
        name = super().__get__(row, cls)
        sheet = None if name else getattr(row, "sheet", None)
        return sheet.name if sheet else name

    def __set__(self, row: Any, name: str) -> None:
        vars(row)["name"] = name


class NameField(models.CharField):
    descriptor_class = NameOrSheets

    def pre_save(self, row: Any, add: bool) -> Any:
        return vars(row)["name"]

    def deconstruct(self) -> Any:
        name, _path, args, options = super().deconstruct()
        return name, "django.db.models.CharField", args, options


class Keyed(Owned):
    """Steps name such a row by its key. Rows are listed by position, then as they were added."""

    key = models.CharField(max_length=KEY_LENGTH, default=new_key, unique=True, editable=False)
    name = NameField(_("name"), max_length=limits.NAME_LENGTH)
    position = models.PositiveSmallIntegerField(
        _("position"),
        default=0,
        validators=between(0),
        help_text=_("Lower numbers are listed first; equal ones as they were added."),
    )

    class Meta:
        abstract = True
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.name


class Piece(Keyed):
    """A piece that lasts leaves its name and numbers blank, since they are on its sheet."""

    waiting = models.BooleanField(
        _("waiting"),
        default=False,
        help_text=_("Stays off stage at the start, until you bring it in."),
    )
    lasting = models.ForeignKey(
        "conflicts.Lasting", models.SET_NULL, null=True, editable=False, related_name="%(class)ss"
    )

    class Meta(Keyed.Meta):
        abstract = True

    @property
    def sheet(self) -> Any:
        return self.lasting and self.lasting.sheet
