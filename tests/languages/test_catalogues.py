"""Every language is complete, current and compiled. docs/manual/languages.md tells how."""

import os
import re
import shutil
import subprocess
import sys
from string import Formatter

import polib
import pytest
from django.conf import settings
from django.utils import translation

from .catalogues import TRANSLATED, messages_in, path_of, read

each_language = pytest.mark.parametrize("language", TRANSLATED)


def forms_of(entry):
    """Pairs each English form with its translation. The last form is the usual plural."""
    if not entry.msgid_plural:
        return [(entry.msgid, entry.msgstr)]
    first, *others = entry.msgstr_plural.values()
    return [(entry.msgid, first), *((entry.msgid_plural, each) for each in others)]


def fields_and_tags(text):
    fields = {name for _text, name, _format, _conversion in Formatter().parse(text)} - {None}
    return fields, set(re.findall(r"%\(\w+\)\w", text)), sorted(re.findall(r"</?\w[^>]*>", text))


def test_each_catalogue_is_a_language_on_offer():
    found = settings.LOCALE_PATHS[0].glob("*/LC_MESSAGES/*.po")
    assert sorted(found) == sorted(map(path_of, TRANSLATED))


@each_language
def test_no_entry_is_missing_fuzzy_or_obsolete(language):
    assert [each.msgid for each in read(language) if not each.translated()] == []


@each_language
def test_a_translation_keeps_its_fields_and_tags(language):
    forms = (form for entry in read(language) for form in forms_of(entry))
    assert [
        text for english, text in forms if fields_and_tags(text) != fields_and_tags(english)
    ] == []


@each_language
def test_no_number_is_grouped_with_a_comma_that_would_read_as_a_decimal(language):
    assert [text for each in read(language) for _, text in forms_of(each) if ":,}" in text] == []


@each_language
def test_the_app_says_what_the_catalogue_does(language):
    """Fails if the compiled file is stale, or if one of Django's own has the last word."""

    def said(entry):
        english = [entry.msgid, entry.msgid_plural]
        if entry.msgid_plural and entry.msgctxt:
            return translation.npgettext(entry.msgctxt, *english, 1)
        if entry.msgid_plural:
            return translation.ngettext(*english, 1)
        if entry.msgctxt:
            return translation.pgettext(entry.msgctxt, entry.msgid)
        return translation.gettext(entry.msgid)

    def whole(catalogue):
        return {each.msgid_with_context: forms_of(each) for each in catalogue}

    catalogue = read(language)
    assert whole(polib.mofile(path_of(language).with_suffix(".mo"))) == whole(catalogue)
    with translation.override(language):
        assert [each.msgid for each in catalogue if said(each) != forms_of(each)[0][1]] == []


@pytest.mark.slow
def test_the_catalogues_hold_just_the_messages_of_the_source(tmp_path):
    if not shutil.which("xgettext"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("GNU gettext is not installed.")
    for folder in ("conflicts", "tabletop", "templates"):
        shutil.copytree(settings.BASE_DIR / folder, tmp_path / folder)
    shutil.copy(settings.BASE_DIR / "manage.py", tmp_path)
    command = [sys.executable, "manage.py", "makemessages", "--all"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    for language in TRANSLATED:
        fresh = polib.pofile(tmp_path / path_of(language).relative_to(settings.BASE_DIR))
        wanted, had = messages_in(fresh), messages_in(read(language))
        assert (wanted - had, had - wanted) == (set(), set()), "Run `tabletop makemessages -a`."
