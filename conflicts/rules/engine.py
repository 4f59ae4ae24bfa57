"""The one way that play changes: prep, play and a command give new play and events."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from . import rounds, scene
from .conflict import Conflict
from .events import Event, Refusal
from .games.registry import conflict_of
from .prep import Prep
from .state import Play, Status
from .words import Phrase

Fields = ParamSpec("Fields")

# Every other command needs a live scene.
STATUSES: dict[Callable[..., None], tuple[Status, ...]] = {
    scene.start: ("prep",),
    scene.narrate: ("live", "ended"),
    scene.dismiss: ("live", "ended"),
    scene.reveal: ("live", "ended"),
    rounds.settle: ("prep", "live", "ended"),
    rounds.follow_edit: ("prep", "live", "ended"),
}
WRONG_TIME: dict[Status, Phrase] = {
    "prep": Phrase("The scene has not started. Start it first."),
    "live": Phrase("The scene has already started."),
    "ended": Phrase("The scene has ended. Undo the ending to play on, or run it again."),
}


def apply(
    prep: Prep,
    play: Play,
    rule: Callable[Concatenate[Conflict, Fields], None],
    /,
    *args: Fields.args,
    **fields: Fields.kwargs,
) -> tuple[Play, list[Event]]:
    """Plays one command with all that it sets off, or raises a refusal."""
    if play.status not in STATUSES.get(rule, ("live",)):
        raise Refusal(WRONG_TIME[play.status])
    conflict = conflict_of(prep, play.copy())
    rule(conflict, *args, **fields)
    rounds.settle(conflict)
    return conflict.play, conflict.events
