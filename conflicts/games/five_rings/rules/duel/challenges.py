"""Beginning a duel in the middle of a scene, and taking the scene up again afterwards."""

from conflicts.games.five_rings.rules import people
from conflicts.games.five_rings.rules.kinds import require_game
from conflicts.games.five_rings.rules.stat_block import FOCUS
from conflicts.games.five_rings.rules.states import Bearing, Turn
from conflicts.rules import rounds, turns
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import Refusal
from conflicts.rules.prep import Key
from conflicts.rules.words import Phrase

from . import blows
from .state import Challenge, Challenges, DuelState, Turns, challenge, duellists, is_on


def begin_duel(conflict: Conflict, participant: Key, other: Key, terms: str = "") -> None:
    pair, play = (participant, other), conflict.play
    _require_room(conflict)
    if participant == other:
        raise Refusal("Choose two different people.").at("other")
    for who in pair:
        conflict.require_present(who)
        if people.number(conflict, who, FOCUS) is None:
            raise Refusal(needs_focus(conflict, who))
    conflict.record("duel-began", who=participant, other=other)
    duelled = tuple(dict.fromkeys((*play.state(Challenges).have_duelled, *pair)))
    play.change(
        Challenges, challenge=Challenge(pair, terms, _turns_of(conflict)), have_duelled=duelled
    )
    _put_turns(conflict, Turns())
    blows.note_who_is_shaken(conflict)


def end_duel(conflict: Conflict) -> None:
    if not is_on(conflict):
        raise Refusal("That needs a duel.")
    conflict.record("duel-ended")
    rounds.close_turn(conflict)
    resume(conflict)


def resume(conflict: Conflict) -> None:
    """Forgets the duel, and puts back any turns that it set aside."""
    if begun := challenge(conflict):
        _put_turns(conflict, begun.set_aside)
        conflict.play.change(Challenges, challenge=None)
    else:
        conflict.play.change(Challenges, opening_duel_has_ended=True)
    conflict.play.put(DuelState())


def needs_focus(conflict: Conflict, who: Key) -> Phrase:
    name = conflict.name(who)
    return Phrase("“{name}” is a duellist, and needs a focus, or the rings to give one.", name=name)


def _require_room(conflict: Conflict) -> None:
    require_game(conflict)
    if conflict.prep.is_campaign:
        raise Refusal("A duel needs a scene. The campaign screen has no turns.")
    if is_on(conflict):
        names = list(map(conflict.name, duellists(conflict)))
        raise Refusal("End the duel of {names} first.", names=names)
    turns.require_no_hold_up(conflict)
    for who in conflict.prep.participants:
        if who in conflict.play.sent or conflict.play.has_rolled(who):
            raise Refusal("Settle the check of {name} first.", name=conflict.name(who))


def _turns_of(conflict: Conflict) -> Turns:
    play = conflict.play
    return Turns(
        acting=play.acting,
        actions_left=play.actions_left,
        turn=play.state(Turn),
        last_side=play.last_side,
        spent=play.spent,
        extra_turns=play.extra_turns,
        ranks=play.ranks,
        tie_order=play.tie_order,
        initiative_checked=play.state(Bearing).initiative_checked,
    )


def _put_turns(conflict: Conflict, these: Turns) -> None:
    play = conflict.play
    play.acting, play.actions_left = these.acting, these.actions_left
    play.last_side, play.tie_order = these.last_side, these.tie_order
    play.spent, play.extra_turns = dict(these.spent), dict(these.extra_turns)
    play.ranks = dict(these.ranks)
    play.put(these.turn)
    play.change(Bearing, initiative_checked=these.initiative_checked)
