"""Treats the samples' texts as messages of the catalogues."""

from django.utils.translation import pgettext

from conflicts.editing.presets import usual_meter
from conflicts.editing.rewording import reworded
from conflicts.models.traits import role_named
from conflicts.rules.naming import stem
from conflicts.rules.prep import Prep

CONTEXT = "samples"


def messages_in(prep: Prep) -> list[str]:
    """Returns a sample's texts, but for the usual meters' names, which are translated already."""
    found: list[str] = []

    def note(text: str) -> str:
        if not role_named(text):
            found.append(stem(text))
        return text

    for thing in (prep, *prep.things.values()):
        reworded(vars(thing), note)
    return list(dict.fromkeys(found))


def translated(text: str) -> str:
    """Returns a sample's text in the reader's language. “Bell crab 2” keeps its number."""
    if role_named(text):
        return str(usual_meter(text)["name"])
    return pgettext(CONTEXT, stem(text)) + text.removeprefix(stem(text))
