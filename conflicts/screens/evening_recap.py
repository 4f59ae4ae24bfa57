"""An evening looked back on, over all its scenes, for one audience."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from conflicts.models import Evening
from conflicts.models.default_names import scene_name
from conflicts.rules import saves
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Event
from conflicts.rules.lens import Lens
from conflicts.rules.prep import Key
from conflicts.rules.view import log
from conflicts.rules.view.board import Board
from conflicts.store.evenings import BOOKKEEPING, Span

from .charts import STATUSES
from .hindsight import Past
from .long_tasks import Course, courses
from .markdown import as_text, section
from .party_then import party_at
from .recap_list import Entry

OUTCOMES = {"achieved": "objective", "failed": "objective", "full": "clock"}
REVERSALS = {"reopened": "objective", "erased": "clock"}

Happening = tuple[int, Event]  # in the scene with this id


class Outcome(NamedTuple):
    status: str
    name: str
    scene: str  # blank if the audience was not shown it
    winner: str = ""

    @property
    def status_label(self) -> str:
        return str(STATUSES[self.status])


class Move(NamedTuple):
    name: str
    before: int
    after: int


class Progress(NamedTuple):
    """Of a long task, or of a lasting clock, which has one move."""

    name: str
    is_clock: bool
    status: str
    total: int | None
    moves: list[Move]

    @property
    def is_full(self) -> bool:
        return self.status == "full"

    @property
    def status_label(self) -> str:
        return str(STATUSES[self.status])


@dataclass(frozen=True)
class EveningRecap:
    evening: Evening
    outcomes: list[Outcome]
    progress: list[Progress]
    party: list[Board]
    experience: int | None
    scenes: list[Entry]

    @property
    def name(self) -> str:
        return str(self.evening)

    @property
    def experience_in_words(self) -> str:
        number = self.experience or 0
        words = ngettext("Each hero earns {n} point.", "Each hero earns {n} points.", number)
        return words.format(n=number)

    def markdown(self, address_of: Callable[[Entry], str]) -> str:
        links = [
            f"- [{as_text(each.name)}]({address_of(each)})" + f" ({_('one-off')})" * each.one_off
            for each in self.scenes
        ]
        lines = [
            f"# {self.name}",
            *section(_("What came of it"), [f"- {_outcome(each)}" for each in self.outcomes]),
            *section(_("Long tasks and clocks"), [*_progress_lines(self.progress)]),
            *section(_("The party"), [f"- {_member(card)}" for card in self.party]),
            *section(_("Experience"), [self.experience_in_words] if self.experience else []),
            *section(_("Scenes"), links),
        ]
        return "\n".join(lines) + "\n"


def build(past: Past, span: Span) -> EveningRecap:
    chronicle, number = past.chronicle, span.evening.number
    stored = span.steps().order_by("pk").values_list("scene", "events")
    happenings = [(pk, event) for pk, step in stored for event in saves.load_events(step)]
    scene_ids = {scene_id for scene_id, _event in happenings}
    chronicle.load_moments((scene_id, span.until) for scene_id in scene_ids)
    lenses = {pk: lens for pk in scene_ids if (lens := past.lens_at(pk, span.until))}
    happenings = [each for each in happenings if each[0] in lenses]  # A start may be undone by now.
    # A scene in which only secret things happened that evening is not one of the players'.
    heard = [
        scene_id
        for scene_id, event in happenings
        if event.kind not in BOOKKEEPING
        and past.was_shown(scene_id)
        and log.is_heard(event, lenses[scene_id])
    ]
    preps = {scene_id: lens.conflict.prep for scene_id, lens in lenses.items()}
    real = [pk for pk in reversed(dict.fromkeys(reversed(heard))) if not preps[pk].one_off]
    things = chronicle.things(span)
    followed = [each for each in courses(chronicle.table_id, past.audience) if each.thing in things]
    followed.sort(key=lambda course: course.is_clock)
    return EveningRecap(
        span.evening,
        _outcomes(past, lenses, [each for each in happenings if not preps[each[0]].one_off]),
        [progress for course in followed if (progress := _progress(course, number))],
        party_at(past, real, span),
        _experience([(lenses[pk].conflict, event) for pk, event in happenings if pk in real]),
        [
            Entry(pk, scene_name(preps[pk].name), chronicle.shown.get(pk), preps[pk].one_off)
            for pk in dict.fromkeys(heard)
        ],
    )


def _outcomes(past: Past, lenses: Mapping[int, Lens], happenings: list[Happening]) -> list[Outcome]:
    """Those that still stood when the evening ended."""
    outcomes: dict[Key, Outcome] = {}
    for scene_id, event in happenings:
        if not (role := (OUTCOMES | REVERSALS | {"won": "objective"}).get(event.kind)):
            continue
        lens, piece = lenses[scene_id], event.keys[role]
        prep, was_shown = lens.conflict.prep, past.was_shown(scene_id)
        thing = prep.lasting.get(piece, piece)
        if event.kind in REVERSALS:
            outcomes.pop(thing, None)
        elif not (log.is_heard(event, lens) and (was_shown or _is_known(past, thing))):
            continue
        elif event.kind in OUTCOMES:
            scene = scene_name(prep.name) if was_shown else ""
            outcomes[thing] = Outcome(event.kind, lens.name(piece), scene)
        elif thing in outcomes:
            outcomes[thing] = outcomes[thing]._replace(winner=lens.name(event.keys["track"]))
    return list(outcomes.values())


def _experience(happenings: list[tuple[Conflict, Event]]) -> int | None:
    """By the game of the evening's last scene that has one. Time passing alone earns none."""
    played = (each for each, _event in reversed(happenings) if not each.prep.is_campaign)
    last = next((each for each in played if each.game), None)
    return last.ruleset.experience(happenings) if last else None


def _is_known(past: Past, thing: Key) -> bool:
    """Whether it has been seen in some scene that was shown."""
    stints = past.chronicle.stints([thing]).get(thing, [])
    return any(
        past.was_shown(at.scene_id) and past.lens(at.scene_id).sees(at.piece) for at in stints
    )


def _progress(course: Course, evening: int) -> Progress | None:
    """None if it had not begun, or was over already."""
    if evening not in course.after:
        return None
    before, after = course.before(evening), course.after[evening]
    if not after.values or (after.status != "open" and before == after):
        return None
    moves = [Move(after.names[line], before.values[line], to) for line, to in after.values.items()]
    if len(moves) > 1:
        moves = [move._replace(name=move.name or _("Everyone")) for move in moves]
    return Progress(after.name, course.is_clock, after.status, after.total, moves)


def _outcome(outcome: Outcome) -> str:
    sentences = {
        "achieved": _("Achieved: {name}, by {winner}.")
        if outcome.winner
        else _("Achieved: {name}."),
        "failed": _("Failed: {name}."),
        "full": _("The clock is full: {name}."),
    }
    words = sentences[outcome.status]
    return words.format(name=as_text(outcome.name), winner=as_text(outcome.winner))


def _progress_lines(progress: list[Progress]) -> Iterator[str]:
    for each in progress:
        status = "" if each.status == "open" else f" ({each.status_label})"
        for name, before, after in each.moves:
            whose = f", {as_text(name)}" if name else ""
            start = "" if before == after else f"{before} → "
            yield f"- {as_text(each.name)}{status}{whose}: {start}{_count(after, each.total)}"


def _member(card: Board) -> str:
    meters = [
        f"{meter['name']} {_count(meter['value'], meter['max'])}"
        if meter["value"] is not None
        else _("{meter} is critical").format(meter=meter["name"])
        for meter in card["meters"]
        if meter["value"] is not None or meter["critical"]
    ]
    out = [_("out")] if card["presence"] == "out" else []
    facts = ", ".join([*meters, *(each["name"] for each in card["conditions"]), *out])
    return as_text(f"{card['name']}: {facts}" if facts else card["name"])


def _count(value: int, most: int | None) -> str:
    return f"{value}/{most}" if most else str(value)
