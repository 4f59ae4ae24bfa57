"""Whether taking a seat would show a phone something that the other players may not know."""

from conflicts.models import Character, Table
from conflicts.rules.lens import Audience

from .history import Snapshot
from .scenes_ahead import scenes_ahead


def has_a_secret(table: Table, character: Character) -> bool:
    """Looks beyond the scene on show, since a seat lasts."""
    audience = Audience(characters={character.pk: character.name})
    return any(_tells_more(now, audience) for now in scenes_ahead(table))


def _tells_more(now: Snapshot, audience: Audience) -> bool:
    """Finds a private objective, a disguise, a hidden meter, or a line for this seat alone."""
    conflict, prep, own = now.conflict, now.conflict.prep, set(now.lens(audience).seated)
    private = (key for key, objective in prep.objectives.items() if objective.private)
    meters = (key for key, meter in prep.meters.items() if meter.participant in own)
    confided = (event.audience for event in now.timeline if isinstance(event.audience, tuple))
    return bool(own) and (
        any(conflict.track_of(objective, who) for objective in private for who in own)
        or any(conflict.shown(key) != "all" for key in (*own, *meters))
        or any(conflict.heir(who) in own for hearers in confided for who in hearers)
    )
