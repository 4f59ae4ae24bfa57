"""Defines words that have no language yet. The rules make them, and screens translate them.

`makemessages` collects the first argument of `Phrase`, either `Refusal` and `Sentence`, and the
first two of a `Plural` or a `Term`, so these must be literal strings.
"""

from copy import copy
from gettext import NullTranslations
from typing import Any, Protocol, Self


class Language(Protocol):
    """A language translates messages. Django's `translation` module is one."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


ENGLISH = NullTranslations()


class Phrase:
    """A phrase is a template with `{fields}`, and their numbers, names, phrases or lists."""

    def __init__(self, template: str, /, **values: Any) -> None:
        self.template, self.values = template, values

    def filled(self, /, **values: Any) -> Self:
        """Returns a copy that has these values too."""
        phrase = copy(self)
        phrase.values = self.values | values
        return phrase

    def said_in(self, language: Language, /, **more: Any) -> str:
        values = more | self.values
        texts = {name: _said(value, language) for name, value in values.items()}
        return self._template_in(language, values).format_map(texts)

    def _template_in(self, language: Language, values: dict[str, Any]) -> str:
        return language.gettext(self.template)

    def __str__(self) -> str:
        return self.said_in(ENGLISH)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.template!r}, **{self.values})"


class Plural(Phrase):
    """Takes its form from the value that `number` names, as in Django's `ngettext_lazy`."""

    def __init__(self, singular: str, plural: str, number: str, /, **values: Any) -> None:
        super().__init__(singular, **values)
        self.plural, self.number = plural, number

    def _template_in(self, language: Language, values: dict[str, Any]) -> str:
        return language.ngettext(self.template, self.plural, abs(values[self.number]))


class Term(Phrase):
    """A term has several senses in English. As in Django's `pgettext`, a context tells which."""

    def __init__(self, context: str, template: str, /, **values: Any) -> None:
        super().__init__(template, **values)
        self.context = context

    def _template_in(self, language: Language, values: dict[str, Any]) -> str:
        return language.pgettext(self.context, self.template)


class Pattern(Phrase):
    """A pattern has only fields and signs, such as `{who} +{by}`, so no language translates it."""

    def _template_in(self, language: Language, values: dict[str, Any]) -> str:
        return self.template


# What a GM typed is never translated, and what the app supplies always is.
Text = str | Phrase


def say(text: Text, language: Language) -> str:
    return text.said_in(language) if isinstance(text, Phrase) else text


def as_phrase(template: Text) -> Phrase:
    return template if isinstance(template, Phrase) else Pattern(template)


def _said(value: Any, language: Language) -> Any:
    if isinstance(value, list | tuple):
        return ", ".join(str(_said(each, language)) for each in value)
    return value.said_in(language) if isinstance(value, Phrase) else value
