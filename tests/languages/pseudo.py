"""Adds a language that writes each known message in ⓒⓘⓡⓒⓛⓔⓢ, so that the rest stands out."""

import re
from string import ascii_letters

from django.utils.translation import trans_real

from .catalogues import TRANSLATED, read

CODE = "da"  # Like ours, it has a decimal comma.
CIRCLED = str.maketrans(ascii_letters, "".join(map(chr, range(0x24D0, 0x24EA))) * 2)
WORD_OR_MARKUP = re.compile(r"\{[^}]*\}|%(?:\(\w+\))?\w|<[^>]*>|&\w+;|([A-Za-z]+)")


def circled(text):
    return WORD_OR_MARKUP.sub(lambda part: part[0].translate(CIRCLED) if part[1] else part[0], text)


def known_in(language):
    """Returns the messages of our catalogue and of Django's."""
    compiled = trans_real.translation(language)._catalog.keys()
    ours = {each.msgid_with_context for each in read(language)}
    return ours | {key if isinstance(key, str) else key[0] for key in compiled}


def install(settings, monkeypatch):
    """Adds the language. A message that any real language lacks stays English in it too."""
    settings.LANGUAGES = [*settings.LANGUAGES, (CODE, circled("Pseudo"))]
    known = set.intersection(*map(known_in, TRANSLATED))

    def gettext(message):
        return circled(message.rpartition("\x04")[2]) if message in known else message

    def ngettext(singular, plural, number):
        form = singular if number == 1 else plural
        return circled(form.rpartition("\x04")[2]) if singular in known else form

    monkeypatch.setattr(trans_real.translation(CODE), "gettext", gettext)
    monkeypatch.setattr(trans_real.translation(CODE), "ngettext", ngettext)
