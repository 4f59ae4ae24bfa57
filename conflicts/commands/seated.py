"""What a seated player may do: their own turn, their own meters and a check for the GM."""

from contextlib import suppress
from datetime import timedelta

from django.http import QueryDict
from django.utils import timezone
from django.utils.http import urlencode
from django.utils.translation import gettext as _

from conflicts.rules import checks, order, readiness
from conflicts.rules.conflict import Conflict
from conflicts.rules.events import OpenRefusal, Refusal
from conflicts.rules.state import SentCheck
from conflicts.screens.frames import places_at
from conflicts.store import steps
from conflicts.store.history import Snapshot

from . import waiting_dice
from .base import COMMANDS, Command
from .checks import Check
from .effects import AdjustMeter
from .fields import KeyField
from .turns import EndTurn, Pass, TakeTurn

# Long enough for a GM to undo several steps without a player's tap dropping the redo.
QUIET_AFTER_UNDO = timedelta(seconds=10)


class OwnCommand(Command):
    """A game's command that a seat may give for its own `participant`, with no ruling."""

    def run_for_a_seat(self) -> None:
        _run_discreetly(self)


class OwnAction(OwnCommand):
    """One that takes the place of a check, and so must not follow dice that have fallen."""

    sends_revision = True

    participant = KeyField("participant", required=False)

    def run(self) -> None:
        waiting_dice.require_none(self.conflict, [_whose(self)])
        super().run()

    def run_for_a_seat(self) -> None:
        require_no_dice_down(self)
        require_nothing_sent(self)
        super().run_for_a_seat()


class Forbidden(Exception):
    """A phone asked for more than its seat allows."""


def command_for_seat(name: str) -> type[Command]:
    command = COMMANDS.get(name)
    if not (
        command
        and issubclass(command, TakeTurn | EndTurn | Pass | AdjustMeter | Check | OwnCommand)
    ):
        raise Forbidden(_("Only the GM can do that."))
    return command


def run(command: Command) -> None:
    """Runs a valid command that was read through this seat's lens."""
    rewound_at = command.snapshot.rewound_at
    # An undo that lies in the future means that the computer's clock has been set back.
    if rewound_at and timedelta(0) <= timezone.now() - rewound_at < QUIET_AFTER_UNDO:
        raise Refusal("The GM is taking something back. Try again in a few seconds.")
    if command.conflict.play.status != "live":
        raise Refusal("The scene is not being played.")
    if isinstance(command, TakeTurn | Check | OwnAction):
        who = _require_own(command, _whose(command))
        if command.conflict.ruleset.is_down(command.conflict, who):
            raise Refusal("You cannot act just now.")
    if isinstance(command, Check):
        require_no_dice_down(command)
        send(command)
    elif isinstance(command, OwnCommand):
        _require_own(command, _whose(command))
        command.run_for_a_seat()
    else:
        if isinstance(command, AdjustMeter):
            _require_own_meters(command)
        else:
            _require_own_turn(command)
        _run_discreetly(command)


def require_no_dice_down(command: Command) -> None:
    who = _require_own(command, _whose(command))
    if command.conflict.play.has_rolled(who):
        raise Refusal("You have rolled already, and those dice stand.")


def require_nothing_sent(command: Command) -> None:
    if _whose(command) in command.conflict.play.sent:
        raise Refusal("The GM has not finished with your check yet.")


def _whose(command: Command) -> str | None:
    return command.cleaned_data["participant"] or command.conflict.play.acting


def _run_discreetly(command: Command) -> None:
    try:
        command.run()
    except OpenRefusal:
        raise
    except Refusal as refusal:
        # The rules speak to the GM, and may name a secret.
        raise Refusal("That would change nothing, or is not possible now.") from refusal


def _require_own(command: Command, participant: str | None) -> str:
    if participant is None or participant not in command.lens.seated:
        raise Forbidden(_("You can act only for your own character, on their turn."))
    return participant


def _require_own_meters(command: AdjustMeter) -> None:
    for key in command.cleaned_data["meter"]:
        _require_own(command, command.conflict.prep.meters[key].participant)
        if not command.lens.counts(key):
            raise Forbidden(_("The GM keeps that meter."))


def _require_own_turn(command: Command) -> None:
    state, data = command.conflict.play, command.cleaned_data
    who = _require_own(command, data.get("participant", state.acting))
    if data.get("out_of_turn"):
        raise Forbidden(_("Only the GM can bend the order."))
    if not isinstance(command, EndTurn) and who not in order.may_act(command.conflict):
        raise Refusal("You cannot go just now.")
    if isinstance(command, Pass):
        return
    if state.acting and state.acting not in command.lens.seated:
        if command.lens.sees(command.conflict.side_of(state.acting)):
            raise Refusal("Someone else is still acting.")
        raise Refusal("You cannot go just now.")
    if isinstance(command, TakeTurn) and (
        why := command.conflict.turn_keeper.asks_players_to_wait(command.conflict, who)
    ):
        raise Refusal(why)
    if isinstance(command, TakeTurn):
        _require_everyone_ready(command)
    if state.sent or any(each.awaits_the_gm for each in state.game_states.values()):
        raise Refusal("The GM has not finished with your check yet.")


def _require_everyone_ready(command: Command) -> None:
    if not command.conflict.ruleset.unready(command.conflict):
        return
    held = {
        each.character: each.name for each in places_at(command.snapshot.table_id) if each.phone
    }
    if awaited := readiness.awaited(command.conflict, held):
        names = list(map(command.lens.name, awaited))
        raise Refusal("The first turn waits for the initiative of: {names}.", names=names)


def send(check: Check) -> None:
    conflict, data = check.conflict, check.cleaned_data
    who = _require_own(check, _whose(check))
    if any(data[name] is not None and data[name] is not False for name in check.gm_only):
        raise Forbidden(_("Only the GM can decide that."))
    if check.takes_an_action:
        _require_an_action(conflict, who)
    check.require_possible()
    if check.only_rolls:
        require_nothing_sent(check)
        _run_discreetly(check)
        return
    sent = SentCheck(check.slug, check.as_sent() | {"participant": who})
    if check.needs_a_ruling or not (check.may_count_at_once and _lands(check.snapshot, sent)):
        steps.take_step(check.snapshot, checks.send_check, who, sent, not check.takes_an_action)


def _require_an_action(conflict: Conflict, who: str) -> None:
    if not conflict.is_present(who) or (conflict.order != "none" and who != conflict.play.acting):
        raise Refusal("You can send a check only on your own turn.")
    if conflict.order != "none" and not conflict.play.actions_left:
        raise Refusal("You have no action left this turn.")
    if conflict.hold_up:
        raise Refusal("Something else must be settled first.")


def _lands(snapshot: Snapshot, sent: SentCheck) -> bool:
    """Makes it as the GM would accept it. If the rules refuse, the GM is asked after all."""
    accepted = COMMANDS[sent.command](snapshot, data=QueryDict(urlencode(sent.fields)))
    with suppress(Refusal):
        if accepted.is_valid():
            accepted.run()
            return True
    return False
