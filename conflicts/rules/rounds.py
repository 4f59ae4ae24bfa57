"""Ends turns and rounds, whichever command brings that about."""

from . import clocks, conditions, objectives, order
from .conflict import Conflict
from .prep import Key


def close_turn(conflict: Conflict) -> None:
    play = conflict.play
    for member in conflict.squad(play.acting) if play.acting else ():
        conditions.turn_ended(conflict, member)
        conflict.ruleset.turn_ended(conflict, member)
    for sender in sorted(play.sent):
        skip_check(conflict, sender)
    play.acting, play.actions_left = None, 0
    for state in play.states:
        state.turn_ended()


def skip_check(conflict: Conflict, sender: Key) -> None:
    """Drops any check that they sent, since play has moved on without the GM's answer."""
    if conflict.play.sent.pop(sender, None):
        conflict.play.fates[sender] = "skipped"
        conflict.record("check-declined", audience=(sender,), who=sender)


def drop_checks(conflict: Conflict) -> None:
    """Drops every waiting check, since they were made under another game's rules."""
    for who in conflict.prep.participants:
        skip_check(conflict, who)
        if conflict.play.has_rolled(who):
            conflict.play.close_action(who)
            conflict.record("picked-up", who=who)
    for ruleset in conflict.rulesets.values():
        ruleset.game_changed(conflict)


def close_round(conflict: Conflict) -> None:
    play, interlude = conflict.play, conflict.interlude
    if interlude and interlude.has_rounds_of_its_own(conflict):
        interlude.round_ended(conflict)
    else:
        objectives.judge(conflict, is_round_end=True)
        conflict.turn_rules.round_ended(conflict)
        clocks.round_ended(conflict)
        conditions.round_ended(conflict)
        play.round += 1
        if not conflict.prep.is_campaign:  # where time only passes
            conflict.record("round", {"round": play.round})
    play.spent, play.extra_turns, play.last_side = {}, {}, None


def settle(conflict: Conflict) -> None:
    """Carries out whatever a command, or an edit of the prep, has set off."""
    play = conflict.play
    if play.status != "live":
        return
    if play.acting and not conflict.is_present(play.acting):
        close_turn(conflict)
    objectives.judge(conflict)
    _settle_the_hooks(conflict)
    if is_over(conflict):
        close_round(conflict)
        _settle_the_hooks(conflict)


def _settle_the_hooks(conflict: Conflict) -> None:
    for hooks in conflict.hooks:
        hooks.settle(conflict)


def is_over(conflict: Conflict) -> bool:
    if conflict.order == "none" or conflict.play.acting or order.ready(conflict):
        return False
    if conflict.what_turns_wait_for:
        return False
    # With nobody to play it, a round waits rather than racing through the clocks.
    anyone_acted = any(conflict.play.spent.values())
    return anyone_acted or any(map(conflict.turns_a_round, conflict.present()))
