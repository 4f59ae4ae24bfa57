"""Builds an evening's recap as plain data, which is stored when the evening ends.

Nothing is worked out again after that. Each part lists what it is `about`, only so that it can be
left out of the players' recap while the GM has that hidden.
"""

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from django.conf import settings
from django.utils import translation

from conflicts.models.default_names import scene_name
from conflicts.rules.events import Event
from conflicts.rules.lens import GM, PLAYERS, Audience
from conflicts.rules.prep import Key
from conflicts.rules.view import log
from conflicts.rules.view.board import Board
from conflicts.store import chronicle, evenings
from conflicts.store.chronicle import Chronicle
from conflicts.store.evenings import BOOKKEEPING, Span

from . import long_tasks, party
from .charts import Chart
from .long_tasks import Histories, Standing
from .secrecy import Secrecy, ids_of
from .viewpoint import Viewpoint

# By the kind of event, the role of the key that it is about.
OUTCOMES = {"achieved": "objective", "failed": "objective", "full": "clock"}
REVERSALS = {"reopened": "objective", "erased": "clock"}


class Outcome(TypedDict):
    status: str
    name: str
    scene: str  # blank if the audience was not shown it
    about: list[str]
    winner: str
    winner_about: list[str]


class ListedScene(TypedDict):
    id: int
    name: str
    key: str | None  # None if players were never shown it
    one_off: bool
    is_campaign: bool


class Recap(TypedDict):
    outcomes: list[Outcome]
    standings: list[Standing]
    party: list[Board]
    experience: int | None
    scenes: list[ListedScene]
    gone: list[Key]  # the lasting things that have left the story, and so are in no later party
    read_from: list[int]  # the ids of scenes


def every_version(span: Span) -> dict[str, dict[str, Recap]]:
    """Returns what an evening stores: its recap for each audience, in each language."""
    campaign, events = Campaign(span.evening.table_id), Chronicle(span)
    versions: dict[str, dict[str, Recap]] = {"gm": {}, "players": {}}
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            versions["gm"][language] = campaign.build(events, GM)
            versions["players"][language] = campaign.build(events, PLAYERS)
    return versions


class Campaign:
    """Reads a table's stored recaps, and builds that of the evening which follows them."""

    def __init__(self, table_id: int) -> None:
        self.spans, self.secrecy = evenings.spans(table_id, with_recaps=True), Secrecy(table_id)

    def ended(self, audience: Audience) -> list[Recap]:
        """Returns the stored recaps, in English if the reader's language has been added since."""
        stored = (span.evening.recaps for span in self.spans)
        versions = (each["gm" if audience.gm else "players"] for each in stored if each)
        return [each.get(translation.get_language()) or each["en"] for each in versions]

    def recap(self, number: int, audience: Audience) -> Recap:
        if number == len(self.spans):
            return self.build(Chronicle(self.spans[-1]), audience)
        recap = self.ended(audience)[number - 1]
        if audience.gm:
            return recap
        self.secrecy.add_scenes(chronicle.conflicts_of(recap["read_from"]).values())
        return _without_secrets(recap, self.secrecy)

    def charts(self, audience: Audience) -> list[Chart]:
        view = Viewpoint(Chronicle(self.spans[-1]), audience, self.secrecy)
        known = self._known(audience)
        standings = long_tasks.standings(view, known, self._known(GM))
        return long_tasks.charts(known, standings, len(self.spans))

    def build(self, events: Chronicle, audience: Audience) -> Recap:
        view = Viewpoint(events, audience, self.secrecy)
        # A scene in which only secret things happened that evening is not one of the players'.
        heard = [
            scene_id
            for scene_id, event in events.events
            if event.kind not in BOOKKEEPING
            and view.was_shown(scene_id)
            and log.is_heard(event, view.lens(scene_id))
        ]
        counted = [(pk, each) for pk, each in events.events if not events.conflict(pk).prep.one_off]
        last_first = dict.fromkeys(reversed(heard))
        real = [pk for pk in reversed(last_first) if not events.conflict(pk).prep.one_off]
        gone_before = [thing for each in self.ended(GM)[-1:] for thing in each["gone"]]
        standings = long_tasks.standings(view, self._known(audience), self._known(GM))
        return Recap(
            outcomes=_outcomes(view, counted),
            standings=[each for each in standings if each["is_news"]],
            party=party.cards(view, real, set(gone_before).intersection(events.gone)),
            experience=_experience(events, [each for each in counted if each[0] in real]),
            scenes=[_listed(events, pk) for pk in dict.fromkeys(heard)],
            gone=events.gone,
            read_from=list(view.lenses),
        )

    def _known(self, audience: Audience) -> Histories:
        return Histories(each["standings"] for each in self.ended(audience))


def _listed(events: Chronicle, scene_id: int) -> ListedScene:
    prep = events.conflict(scene_id).prep
    return ListedScene(
        id=scene_id,
        name=scene_name(prep.name),
        key=events.shown.get(scene_id),
        one_off=prep.one_off,
        is_campaign=prep.is_campaign,
    )


def _outcomes(view: Viewpoint, events: Iterable[tuple[int, Event]]) -> list[Outcome]:
    """Returns the outcomes that still stand at the end of the evening."""
    outcomes: dict[Key, Outcome] = {}
    for scene_id, event in events:
        if not (role := (OUTCOMES | REVERSALS | {"won": "objective"}).get(event.kind)):
            continue
        lens, piece = view.lens(scene_id), event.keys[role]
        conflict, was_shown = lens.conflict, view.was_shown(scene_id)
        thing = conflict.prep.lasting.get(piece, piece)
        if event.kind in REVERSALS:
            outcomes.pop(thing, None)
        elif not (log.is_heard(event, lens) and (was_shown or _was_seen_elsewhere(view, thing))):
            continue
        elif event.kind in OUTCOMES:
            outcomes[thing] = Outcome(
                status=event.kind,
                name=lens.name(piece),
                scene=scene_name(conflict.prep.name) if was_shown else "",
                about=ids_of(conflict, piece),
                winner="",
                winner_about=[piece],
            )
        elif thing in outcomes:
            track = event.keys["track"]
            outcomes[thing] |= {"winner": lens.name(track), "winner_about": ids_of(conflict, track)}
    return list(outcomes.values())


def _was_seen_elsewhere(view: Viewpoint, thing: Key) -> bool:
    return any(
        view.was_shown(scene_id) and view.lens(scene_id).looking_back.sees(piece)
        for scene_id, piece in reversed(view.chronicle.holders.get(thing, []))
    )


def _experience(events: Chronicle, counted: Sequence[tuple[int, Event]]) -> int | None:
    """Asks the game of the evening's last scene that has one. Time passing alone earns none."""
    happenings = [(events.conflict(scene_id), event) for scene_id, event in counted]
    played = (each for each, _event in reversed(happenings) if not each.prep.is_campaign)
    last = next((each for each in played if each.game), None)
    return last.ruleset.experience(happenings) if last else None


def _without_secrets(recap: Recap, secrecy: Secrecy) -> Recap:
    """Leaves out what has been hidden since the recap was stored."""

    def seen(parts: Iterable[Any]) -> list[Any]:
        return [each for each in parts if secrecy.level(each["about"]) != "nothing"]

    recap["outcomes"], recap["party"] = seen(recap["outcomes"]), seen(recap["party"])
    for outcome in recap["outcomes"]:
        if secrecy.level(outcome["winner_about"]) == "nothing":
            outcome["winner"] = ""
    for standing in recap["standings"]:
        level = secrecy.level(standing["about"])
        standing["lines"] = seen(standing["lines"]) if level in ("all", "progress") else []
        standing["total"] = standing["total"] if level == "all" else None
    for card in recap["party"]:
        card["meters"] = seen(card["meters"])
        for meter in card["meters"]:
            if secrecy.level(meter["about"]) != "all":
                meter["value"] = meter["max"] = None
    return recap
