"""Tidies, compares and quotes the words in a scene file."""

import difflib
import re
import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _

from conflicts.rules.naming import folded


def tidy(text: str) -> str:
    """Returns text as it is stored: trimmed, with plain spaces, line ends and composed accents."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\xa0", " ")).strip()


def loose(word: str) -> str:
    """Returns one form for `Each round`, `each-round` and `EACH_ROUND`, and either apostrophe."""
    return re.sub(r"[ _-]+", " ", folded(word)).strip()


def quoted(text: str) -> str:
    return _("“{text}”").format(text=f"{text[:60]}…" if len(text) > 60 else text)


def did_you_mean(word: str, words: Iterable[str]) -> str:
    known = {loose(other): other for other in words}
    nearest = difflib.get_close_matches(loose(word[:200]), known, n=1, cutoff=0)
    return _("Did you mean {word}?").format(word=quoted(known[nearest[0]])) if nearest else ""
