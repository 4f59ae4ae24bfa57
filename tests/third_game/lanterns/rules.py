"""Declares the game: a die succeeds at or under DEX, and guarding gives back Oil."""

from conflicts.rules import checks, conditions, meters, turns
from conflicts.rules.events import Sentence
from conflicts.rules.game import Dice, Game
from conflicts.rules.ruleset import Ruleset
from conflicts.rules.stat_block import Detail, MeterRole, Stat
from conflicts.rules.state import Aim
from conflicts.rules.words import Phrase

DEX = Stat("lanterns", "dex", Phrase("deftness"), Phrase("From 1 to 5."), 1, 5)
RANK = Detail("lanterns", "rank", Phrase("rank in the watch"), Phrase("Such as “sergeant”."))
OIL = MeterRole("lanterns", "oil", Phrase("Oil"), derive=lambda block: 2 * block.get("dex", 0))
CONDITIONS = {"guarding": Phrase("Shuttered")}


def guard(conflict, key, participant):
    who = turns.spend_action(conflict, participant)
    conditions.add_condition(
        conflict, key, [who], CONDITIONS["guarding"], "turn-start", role="guarding"
    )
    meters.move_by_role(conflict, who, OIL, 1)
    conflict.record("covered", who=who)


def roll_under(conflict, die, objective, target, participant):
    aim = Aim(objective=objective)
    who = checks.begin(conflict, aim, participant)
    checks.record(conflict, "rolled-under", {"die": die}, who, aim)
    success = die <= (DEX.of(conflict.prep.participants[who]) or 0)
    checks.land(conflict, who, aim, success, bonus=0, sections=1)


class Lanterns(Ruleset):
    sentences = {"covered": Sentence("{who} shutters their lantern.")}

    def extend_board(self, board, lens):
        for person in board["participants"]:
            if lens.gm or lens.conflict.is_of_the_party(person["key"]):
                person["dex"] = DEX.of(lens.conflict.prep.participants[person["key"]])


LANTERNS = Game(
    slug="lanterns",
    label=Phrase("Lanterns"),
    dice=Dice(
        slug="one-die",
        label=Phrase("One die"),
        sentences={"rolled-under": Sentence("{who} rolls {die}.", counts="track")},
    ),
    stat_block=((DEX, RANK),),
    meter_roles=(OIL,),
    main_meter=OIL,
    conditions=CONDITIONS,
    ruleset=Lanterns(),
)
