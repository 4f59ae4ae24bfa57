"""Reads the catalogues as they are on the disk."""

from pathlib import Path

import polib
from django.conf import settings
from django.utils import translation
from django.utils.translation import to_locale

TRANSLATED = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


def path_of(language):
    return Path(settings.LOCALE_PATHS[0], to_locale(language), "LC_MESSAGES", "django.po")


def read(language):
    return polib.pofile(path_of(language))


def said_in(language, english):
    """Looks a message up, so that correcting its translation breaks no test."""
    with translation.override(language):
        said = translation.gettext(english)
    assert (said == english) is (language == settings.LANGUAGE_CODE)
    return said


def messages_in(catalogue):
    return {(each.msgctxt or "", each.msgid, each.msgid_plural) for each in catalogue}
