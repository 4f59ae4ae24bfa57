"""Gives the catalogues in which typed words and stored names are looked up."""

from collections.abc import Mapping
from functools import cached_property

from django.conf import settings
from django.utils.translation import override, trans_real
from django_stubs_ext import StrOrPromise

from conflicts.rules.keywords import Catalogue
from conflicts.rules.naming import folded, unaccented
from conflicts.rules.words import ENGLISH, Phrase


def readers_catalogue() -> Catalogue:
    return trans_real.catalog()


def every_catalogue() -> list[Catalogue]:
    return [trans_real.translation(code) for code, _ in settings.LANGUAGES]


def translations_of(label: StrOrPromise) -> list[str]:
    """Returns a label's translations that differ from its English."""
    said = []
    for code in [None, *dict(settings.LANGUAGES)]:
        with override(code):
            said.append(str(label))
    return [each for each in said if each != said[0]]


class UsualNames:
    """Knows a name in every language of the app, since it is stored in whichever was typed."""

    def __init__(self, names: Mapping[str, Phrase]) -> None:
        self.names = names

    def role_of(self, name: str) -> str:
        return self._roles.get(folded(name), "")

    @cached_property
    def _roles(self) -> dict[str, str]:
        """Returns the roles by name. The first language to use a name decides, whoever reads."""
        roles: dict[str, str] = {}
        for language in ENGLISH, *every_catalogue():
            for role, name in self.names.items():
                said = folded(name.said_in(language))
                roles.setdefault(said, role)
                roles.setdefault(unaccented(said), role)
        return roles
