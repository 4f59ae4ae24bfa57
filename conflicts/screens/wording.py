"""Puts what the rules have to say into the reader's language."""

from django.utils import translation

from conflicts.rules import words


def say(text: words.Text) -> str:
    return words.say(text, translation)
