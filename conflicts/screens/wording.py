"""Puts what the rules have to say into the reader's language."""

from django.utils import translation

from conflicts.rules.words import Phrase, Text


def say(text: Text) -> str:
    return text.said_in(translation) if isinstance(text, Phrase) else text
