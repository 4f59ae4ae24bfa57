"""Lists the commands of Legend of the Five Rings: each one's name, its form and its rule."""

from conflicts.commands.base import Command
from conflicts.commands.checks import Action
from conflicts.commands.fields import KeyField, Number
from conflicts.commands.registry import command
from conflicts.commands.seated import SeatCommand
from conflicts.commands.waiting_dice import ClosesTheTurn
from conflicts.games.five_rings.rules import composure, initiative, movement, support, techniques
from conflicts.games.five_rings.rules.battle import armies, strategy
from conflicts.games.five_rings.rules.battle.actions import attempt
from conflicts.games.five_rings.rules.checks import check, contribute
from conflicts.games.five_rings.rules.duel import bids, blows, challenges, predictions, score
from conflicts.games.five_rings.rules.strikes import resist, strike

from .actions import Assist, Guard, Maneuver, Place, Technique
from .battle import AdjustArmy, Assault, Challenge, Rally, Reinforce, SetCover
from .checks import CheckInitiative, ContributeWithStrife, RollAndKeep, RollInitiative, SetStance
from .duel import BeginDuel, ChooseDuellists, Concede, FinishingBlow, Predict, SetFocus, SetTerms
from .rolls import DropRoll, KeepDice
from .strikes import Resist, Strike

OVERRIDES = [command("contribute", ContributeWithStrife, contribute)]

COMMANDS = [
    command("set-stance", SetStance, composure.set_stance),
    command("unmask", SeatCommand, composure.unmask),
    command("calming-breath", Action, composure.calming_breath),
    command("strike", Strike, strike),
    command("resist", Resist, resist),
    command("check-initiative", CheckInitiative, initiative.check_initiative),
    command("roll-initiative", RollInitiative, initiative.roll_for_foes),
    command("guard", Guard, support.guard),
    command("assist", Assist, support.assist),
    command("maneuver", Maneuver, movement.maneuver),
    command("technique", Technique, techniques.use),
    command("place", Place, movement.place),
    # Its dice, which any scene can use
    command("roll-and-keep", RollAndKeep, check),
    command("keep-dice", KeepDice),
    command("drop-roll", DropRoll),
    # A battle
    command(
        "choose-objective", Command, strategy.choose_objective, objective=KeyField("objective")
    ),
    command("adjust-army", AdjustArmy, armies.adjust_army),
    command("set-cover", SetCover, armies.set_cover),
    command("assault", Assault, attempt),
    command("rally", Rally, attempt),
    command("reinforce", Reinforce, attempt),
    command("challenge", Challenge, attempt),
    # A duel
    command("set-terms", SetTerms),
    command("choose-duellists", ChooseDuellists),
    command("set-focus", SetFocus),
    command("begin-duel", BeginDuel, challenges.begin_duel),
    # A bid carries the round and not the revision, so that two at once both count.
    command("bid", SeatCommand, bids.bid, amount=Number(0), round=Number(1, required=False)),
    command("predict", Predict, predictions.predict),
    command("finishing-blow", FinishingBlow, blows.finishing_blow),
    command("forgo", SeatCommand, blows.forgo),
    command("concede", Concede, score.concede),
    command("end-duel", ClosesTheTurn, challenges.end_duel),
]
