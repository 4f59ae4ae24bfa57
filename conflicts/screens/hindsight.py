"""What an audience may know of a past scene: what it saw there, less what is secret by now."""

from collections.abc import Sequence
from dataclasses import replace

from conflicts.models.default_names import READER
from conflicts.rules.conflict import Conflict, Holder
from conflicts.rules.lasting import pairing
from conflicts.rules.lens import PLAYERS, Audience, Lens
from conflicts.rules.prep import Key, Shown
from conflicts.rules.secrecy import LEVELS
from conflicts.rules.state import Pursuers
from conflicts.store.chronicle import Chronicle, Moment, Stint


class Past:
    """A table's chronicle, for one audience."""

    def __init__(self, table_id: int, audience: Audience) -> None:
        self.chronicle, self.audience = Chronicle(table_id), audience
        self._lenses: dict[int, Lens] = {}
        self._lenses_then: dict[Moment, Lens | None] = {}
        self._hidden: dict[Key, set[Key]] = {}
        self._pursuers: dict[tuple[int, Key], tuple[Holder, dict[Key, Pursuers]]] = {}

    def was_shown(self, scene_id: int) -> bool:
        return self.audience.gm or scene_id in self.chronicle.shown

    def lens(self, scene_id: int) -> Lens:
        if scene_id not in self._lenses:
            self._lenses[scene_id] = self.lens_on(self.chronicle.now(scene_id))
        return self._lenses[scene_id]

    def lens_on(self, conflict: Conflict) -> Lens:
        if conflict.prep.lasting and not self.audience.gm:
            shown = conflict.play.shown | self._secret_by_now(conflict)
            conflict = replace(conflict, play=replace(conflict.play, shown=shown))
        return Lens(conflict, self.audience, READER).looking_back

    def lens_at(self, scene_id: int, at: int) -> Lens | None:
        """Returns a lens on a moment, which shows only what could be seen then and still can."""
        if (scene_id, at) not in self._lenses_then:
            then = self.chronicle.then(scene_id, at)
            self._lenses_then[scene_id, at] = self._no_less_secret(then, scene_id) if then else None
        return self._lenses_then[scene_id, at]

    def _no_less_secret(self, then: Conflict, scene_id: int) -> Lens:
        today = self.lens(scene_id)
        if not self.audience.gm:
            levels = {
                key: level
                for key in then.prep.things.keys() & today.conflict.prep.things.keys()
                if (level := _secrecy_that_reaches_back(today, key))
            }
            shown = then.play.shown | _stricter(then, levels)
            then = replace(then, play=replace(then.play, shown=shown))
        return Lens(then, self.audience, READER)

    def level(self, goal: Holder) -> Shown:
        """Of a lasting objective or clock, on stage or off. A private one is in no chart."""
        if _is_private(goal) and not self.audience.gm:
            return "nothing"
        return Lens(goal.conflict, self.audience).level(goal.piece)

    def pursuers(self, task: Holder) -> dict[Key, Pursuers]:
        mark = id(task.conflict), task.piece  # The holder is kept with it, so its id is not reused.
        if mark not in self._pursuers:
            self._pursuers[mark] = task, pairing.pursuers_of(*task)
        return self._pursuers[mark][1]

    def heirs(self, stints: Sequence[Stint]) -> dict[Stint, dict[Key, Key]]:
        """Returns the last track that each of a long task's became, for each of its stints."""
        self.chronicle.load_moments((each.scene_id, each.until) for each in stints)
        found: dict[Stint, dict[Key, Key]] = {}
        later: Holder | None = None
        heirs: dict[Key, Key] = {}
        for stint in reversed(stints):
            then = self.chronicle.then(stint.scene_id, stint.until)
            if then is None:
                continue
            held = Holder(then, stint.piece)
            pairs = self._paired(held, later) if later else {}
            heirs = {key: heirs.get(pairs.get(key, ""), key) for key in self.pursuers(held)}
            later, found[stint] = held, heirs
        return found

    def _paired(self, earlier: Holder, later: Holder) -> dict[Key, Key]:
        """As the taking paired them. Nothing is dropped, so one odd track each is a renaming."""
        theirs, ours = (at.conflict.prep.tracks_of(at.piece) for at in (earlier, later))
        if not (theirs and ours):
            return {}
        pairs = pairing.paired_tracks(*later, earlier, self.pursuers(earlier))
        left = [each.key for each in theirs if each.key not in pairs]
        free = [each.key for each in ours if each.key not in pairs.values()]
        # A taking sets the momentum of every track that it pairs.
        free = [key for key in free if key in later.conflict.play.momentum]
        return pairs | ({left[0]: free[0]} if len(left) == len(free) == 1 else {})

    def _secret_by_now(self, conflict: Conflict) -> dict[Key, Shown]:
        levels: dict[Key, Shown] = {}
        for piece, thing in conflict.prep.lasting.items():
            if holder := self.chronicle.holders.get(thing):
                here = Holder(conflict, piece)
                is_person = piece in conflict.prep.participants
                levels |= _meters(here, holder) if is_person else self._goal(thing, here, holder)
        return _stricter(conflict, levels)

    def _goal(self, thing: Key, here: Holder, holder: Holder) -> dict[Key, Shown]:
        if _is_private(holder) and not _is_private(here):
            return {here.piece: "nothing"}
        levels = {here.piece: Lens(holder.conflict, PLAYERS).level(holder.piece)}
        if hidden := {key for key, whose in self.pursuers(holder).items() if whose.hidden}:
            if here.conflict.prep.one_off:
                secret = {key for key, heir in self._paired(here, holder).items() if heir in hidden}
            else:
                secret = self._forebears(thing, hidden)
            tracks = here.conflict.prep.tracks_of(here.piece)
            levels |= {each.key: "nothing" for each in tracks if each.key in secret}
        return levels

    def _forebears(self, thing: Key, hidden: set[Key]) -> set[Key]:
        """The tracks, in any scene, that have become the ones that are hidden today."""
        if thing not in self._hidden:
            everywhere = self.heirs(self.chronicle.stints([thing]).get(thing, [])).values()
            self._hidden[thing] = {key for its in everywhere for key in its if its[key] in hidden}
        return self._hidden[thing]


def _stricter(conflict: Conflict, levels: dict[Key, Shown]) -> dict[Key, Shown]:
    """Returns those of the levels that hide more than the scene does."""

    def secrecy(key: Key, level: Shown) -> int:
        return list(LEVELS[conflict.prep.nouns[key]]).index(level)

    return {
        key: level
        for key, level in levels.items()
        if secrecy(key, level) > secrecy(key, conflict.shown(key))
    }


def _secrecy_that_reaches_back(today: Lens, key: Key) -> Shown | None:
    """Returns what the GM has hidden. A disguise, or a change of sides, hides nothing earlier."""
    conflict = today.conflict
    if key in conflict.prep.pieces and not today.sees(key):
        return "nothing"
    if key in conflict.prep.participants or conflict.is_shown_as_usual(key):
        return None
    return conflict.shown(key)


def _meters(here: Holder, holder: Holder) -> dict[Key, Shown]:
    """A disguise reaches back to nothing, since any change there would say who wears it."""
    if any(at.conflict.shown(at.piece) != "all" for at in (here, holder)):
        return {}
    pairs = pairing.paired_meters(*(at.conflict.prep.meters_of(at.piece) for at in (holder, here)))
    return {
        ours: holder.conflict.shown(theirs)
        for theirs, ours in pairs.items()
        if not holder.conflict.is_shown_as_usual(theirs)
    }


def _is_private(goal: Holder) -> bool:
    objective = goal.conflict.prep.objectives.get(goal.piece)
    return bool(objective and objective.private)
