"""Reads a page as a person meets it: its words, its links and its forms."""

from html.parser import HTMLParser

# The attributes that people read or hear, some through the page's scripts.
WORDED = {"title", "alt", "placeholder", "label", "aria-label", "aria-description", "hx-confirm"}
WORDED |= {"data-say", "data-title", "data-question"}
UNREAD = {"script", "style", "code", "kbd", "pre", "textarea"}


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.words, self.links, self.forms, self.markup = [], [], [], []
        self._unread, self._form = None, {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        if tag in UNREAD or (tag == "button" and "lang" in attrs):
            self._unread = self._unread or tag
        is_button = tag == "input" and attrs.get("type") == "submit"
        for name, value in attrs.items():
            is_message = name.startswith("data-") and " " in value and value[-1] in ".…?"
            if name in WORDED or is_message or (is_button and name == "value"):
                self.words.append(value)
            else:
                self.markup.append((tag, name, value))
        self._note_where_it_leads(tag, attrs)

    def _note_where_it_leads(self, tag, attrs):
        if tag == "a" and "href" in attrs and "download" not in attrs:
            self.links.append(attrs["href"])
        elif tag == "form":
            self._form = {}
            self.forms.append((attrs.get("action", ""), self._form))
        elif tag in ("input", "button") and attrs.get("type") != "checkbox" and "name" in attrs:
            self._form.setdefault(attrs["name"], attrs.get("value", ""))

    def handle_endtag(self, tag):
        if tag == self._unread:
            self._unread = None

    def handle_data(self, data):
        if not self._unread and data.strip():
            self.words.append(" ".join(data.split()))
