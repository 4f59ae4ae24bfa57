"""Events as sentences, for one audience. An entry that touches a secret is dropped whole."""

from collections.abc import Iterable, Iterator
from string import Formatter
from typing import Any

from ..events import Event, Sentence
from .lens import Lens
from .sentences import SENTENCES

Entry = dict[str, Any]


class Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "/" in format_spec:
            one, many = format_spec.split("/")
            return f"{value} {one if value == 1 else many}"
        if format_spec == "+":
            return f"{value:+}".replace("-", "−")
        return format(value, format_spec)


def entries(events: Iterable[Event], lens: Lens) -> Iterator[Entry]:
    for event in events:
        sentence = SENTENCES.get(event.kind) or lens.conflict.kind.sentences[event.kind]
        if _may_hear(event, sentence, lens):
            names = {role: lens.name(key) for role, key in event.keys.items()}
            text = Wording().format(sentence.text, **names, **event.values)
            yield {"round": event.round, "text": text, "kind": event.kind}


def _may_hear(event: Event, sentence: Sentence, lens: Lens) -> bool:
    if not all(map(lens.sees, event.keys.values())):
        return False
    if lens.gm:
        return True
    if sentence.gm_only or event.audience == "gm":
        return False
    if event.audience != "all" and set(lens.seated).isdisjoint(
        map(lens.conflict.heir, event.audience)
    ):
        return False
    concerned, counted = event.keys.get(sentence.concerns), event.keys.get(sentence.counts)
    if concerned and lens.level(concerned) == "nothing":
        return False
    return counted is None or lens.counts(counted)
