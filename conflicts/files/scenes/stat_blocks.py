"""Reads and writes a participant's stat blocks, from what the games declare."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from conflicts.game_config import game_modules
from conflicts.rules.prep import Prep, StatBlocks
from conflicts.rules.registry import GAMES, conflict_of
from conflicts.rules.stat_block import StatField, with_values
from conflicts.rules.state import Play

from .entries import Entry
from .fields import AFTER_STATS, BEFORE_STATS, PARTICIPANT, Layout
from .shapes import Shape, Single
from .values import Value
from .words import quoted


class StatBlockFields:
    """Knows which game each field of a participant belongs to, in one scene.

    A word means what the scene's game means by it, or else the first game that has it. Any game's
    fields can also stand under its code, and an export puts them there if they would be misread.
    """

    def __init__(self, scene: Prep) -> None:
        modules = game_modules("scene_files")
        self.shapes: dict[str, dict[str, Shape]] = {}  # by their games' slugs, and their words
        plain_words: list[str] = []
        shaped_words: list[str] = []
        for game in GAMES:
            shaped: list[Shape] = modules[game.code].SHAPES if game.code in modules else []
            taken = {stat for shape in shaped for stat in shape.stats}
            plain = [Single(stat) for stat in game.stat_fields if stat not in taken]
            self.shapes[game.slug] = {shape.word: shape for shape in (*plain, *shaped)}
            plain_words += [shape.word for shape in plain]
            shaped_words += [shape.word for shape in shaped]
        self.first_words = [*BEFORE_STATS, *plain_words, *AFTER_STATS]
        self.layout = replace(PARTICIPANT, order=[*self.first_words, *shaped_words])
        self.meanings: dict[str, Shape] = {}
        code = conflict_of(scene, Play()).game
        for game in sorted(GAMES, key=lambda game: game.code != code):
            self.meanings = self.shapes[game.slug] | self.meanings
        for word in (*PARTICIPANT.columns, *PARTICIPANT.others, *self.shapes):
            self.meanings.pop(word, None)

    def participant(self, value: Value) -> Entry:
        return Entry(value, self.layout, unlisted=self.shapes)

    def read(self, entry: Entry) -> StatBlocks:
        values: dict[StatField, Any] = {}
        read_from: dict[Shape, Value] = {}
        for shape, holder in self._given_in(entry):
            value = holder[shape.word]
            if (first := read_from.setdefault(shape, value)) is not value:
                cause = _("{field} is repeated: it is also on line {line}.")
                raise value.error(cause.format(field=value.label, line=first.line))
            for stat, given in shape.read(holder).items():
                if values.setdefault(stat, given) != given:
                    cause = _("{field} is given twice, and the two differ.")
                    raise value.error(cause.format(field=quoted(stat.name)))
        return with_values({}, values.items())

    def _given_in(self, entry: Entry) -> Iterator[tuple[Shape, Entry]]:
        yield from ((self.meanings[word], entry) for word in entry if word in self.meanings)
        for game in GAMES:
            if game.slug in entry:
                shapes = self.shapes[game.slug]
                block = Entry(entry[game.slug], Layout(game.code, others=list(shapes)))
                yield from ((shapes[word], block) for word in block)

    def write(self, blocks: StatBlocks) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for game in GAMES:
            shapes = self.shapes[game.slug]
            own = {word: shape.write(blocks.get(game.slug, {})) for word, shape in shapes.items()}
            own = {word: value for word, value in own.items() if value not in (None, [], {})}
            is_clear = all(self.meanings.get(word) is shapes[word] for word in own)
            fields |= own if is_clear else {game.code: own}
        return fields
