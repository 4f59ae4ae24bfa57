"""The docs' links lead somewhere, and the manual's labels are the app's own."""

import re
from functools import cache
from pathlib import Path

import django
import polib
import pytest

ROOT = Path(__file__).resolve().parent.parent
INDEX = ROOT / "docs/README.md"
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
# The first evening also bolds names that its reader typed. A browser test finds each on the screen.
MANUAL = sorted(set(ROOT.glob("docs/manual/*.md")) - {ROOT / "docs/manual/first-evening.md"})
CATALOGUES = [
    folder / "locale/it/LC_MESSAGES/django.po"
    for folder in (ROOT / "tabletop", Path(django.__file__).parent / "contrib/admin")
]
FIELD = re.compile(r"%\(\w+\)[sd]|{\w+(?::,)?}")


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    """Yields each relative link, a picture's too, as a file and an anchor."""
    for found in re.finditer(r'\]\(([^)\s]+)\)|(?:src|href)="([^"]+)"', prose(page)):
        path, _, anchor = (found[1] or found[2]).partition("#")
        if ":" not in path:
            yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@cache
def messages():
    """Returns the messages as screens show them: a link's own words, and labels with capitals."""
    entries = (entry for file in CATALOGUES for entry in polib.pofile(str(file)))
    texts = {text for entry in entries for text in (entry.msgid, entry.msgid_plural) if text}
    texts |= {words for text in texts for words in re.findall(r"<a [^>]*>(.+?)</a>", text)}
    texts = {re.sub(r"<[^>]+>", "", text) for text in texts}
    return texts | {text[:1].upper() + text[1:] for text in texts}


@cache
def patterns():
    """Returns patterns for messages with fields, but for those that would match any sentence."""
    split = (FIELD.split(text) for text in messages())
    return [
        re.compile("(.+)".join(map(re.escape, parts)))
        for parts in split
        if parts[1:] and (parts[0][:1].isalpha() or len(" ".join(parts).split()) > 2)
    ]


def is_a_label(text):
    """Matches a message, whose fields may hold "…", a name, a number or another message."""
    matches = filter(None, (pattern.fullmatch(text) for pattern in patterns()))
    return (
        text in messages()
        or not any(map(str.isalpha, text))  # such as the ? and + buttons
        or any(
            all(not value[0].islower() or value in messages() for value in match.groups())
            for match in matches
        )
    )


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_every_link_leads_somewhere(page):
    broken = [
        f"{file}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_every_page_can_be_reached_from_the_index():
    reached = [INDEX]
    for page in reached:
        reached += {file for file, _anchor in links(page) if file in PAGES} - set(reached)
    assert [name_of(page) for page in PAGES if page not in reached] == []


@pytest.mark.parametrize("page", MANUAL, ids=name_of)
def test_bold_words_in_the_manual_are_labels_that_the_app_has(page):
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join(prose(page).split()))
    assert [text for text in bold if not is_a_label(text)] == []


@pytest.mark.parametrize("text", ["Undo", "Turn order", "Add scene", "I am Isaro", "Go over to …"])
def test_a_label_is_known_however_it_is_put_together(text):
    assert is_a_label(text)


@pytest.mark.parametrize("text", ["Run again", "Add whatever", "Salt and Pepper", "Players' view"])
def test_other_words_are_no_label(text):
    assert not is_a_label(text)
