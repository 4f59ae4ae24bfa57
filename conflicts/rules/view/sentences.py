"""How the plain rules' events read in the log. Stored steps name these kinds, so keep them."""

from ..events import Sentence

SENTENCES = {
    "started": Sentence("The scene begins."),
    "ended": Sentence("The scene ends."),
    "round": Sentence("Round {round} begins."),
    "narrated": Sentence("{text}"),
    "confided": Sentence("In private: {text}"),
    "dismissed": Sentence("The outcome of {piece} is not sent.", gm_only=True),
    "shown": Sentence("Players now see {level} of {piece}.", gm_only=True),
    "part-shown": Sentence("Players now see {level} of {piece} ({whole}).", gm_only=True),
    "army-shown": Sentence("Players now see {level} of the army of {piece}.", gm_only=True),
    # Turns
    "turn": Sentence("{who} takes a turn."),
    "out-of-turn": Sentence("{who} goes out of turn."),
    "turn-ended": Sentence("{who} ends their turn."),
    "passed": Sentence("{who} passes."),
    "rest-passed": Sentence("The round is called; anyone left passes."),
    "time-passed": Sentence("Time passes."),
    "action-granted": Sentence("{who} gets another action."),
    "turns-gained": Sentence("{who} gains {by:turn/turns} this round."),
    "turns-lost": Sentence("{who} loses {by:turn/turns} this round."),
    "initiative": Sentence("The initiative goes to {side}."),
    "ranked": Sentence("{who} now has initiative {rank}.", gm_only=True),
    # Pieces
    "entered": Sentence("{piece} enters."),
    "exited": Sentence("{piece} is out."),
    "brought-in": Sentence("Now in play: {piece}."),
    "put-away": Sentence("Put away: {piece}."),
    "withdrawn": Sentence("{piece} goes back off stage.", gm_only=True),
    "changed-side": Sentence("{who} goes over to {side}."),
    "replaced": Sentence("{new} takes the place of {old}.", gm_only=True),
    # Objectives
    "contributed": Sentence(
        "{who} succeeds: {by:+} toward {objective} ({track}: {total}).", counts="objective"
    ),
    "no-headway": Sentence("{who} makes no headway toward {objective}.", counts="objective"),
    "momentum": Sentence("{objective}: {by:+} momentum ({track}: {total}).", counts="objective"),
    "achieved": Sentence("Achieved: {objective}."),
    "won": Sentence("{objective} goes to {track}."),
    "tied": Sentence("{objective} is tied: {first} and {second} are level."),
    "tie-cleared": Sentence("{objective} is no longer tied.", gm_only=True),
    "failed": Sentence("Failed: {objective}."),
    "reopened": Sentence("{objective} is open again."),
    # Clocks
    "filled": Sentence("{clock}: {by:section/sections} filled, now {total}.", counts="clock"),
    "erased": Sentence("{clock}: {by:section/sections} erased, now {total}.", counts="clock"),
    "full": Sentence("The clock is full: {clock}."),
    "paused": Sentence("{clock} is paused."),
    "resumed": Sentence("{clock} runs again."),
    # Meters and conditions
    "meter": Sentence("{who}: {by:+} {meter}, now {total}.", counts="meter"),
    "critical": Sentence("{who}: {meter} is critical."),
    "condition-added": Sentence("{who} gains the condition {name}."),
    "condition-ended": Sentence("{name} ends for {who}."),
    # Checks
    "two-dice": Sentence("{who} rolls {sum} = {total} against {difficulty}: {result}.", "aim"),
    "critical-spent": Sentence("{who} spends the critical for 2 more.", counts="aim"),
    "initiative-check": Sentence(
        "Initiative: {sum} = {total} against {difficulty}, {result}.", gm_only=True
    ),
    "rolled": Sentence("{who} rolls {dice}.", counts="aim"),
    "rerolled": Sentence("{who} rerolls {old} into {new}.", counts="aim"),
    "exploded": Sentence("{who} keeps an explosive success, and rolls {dice}.", counts="aim"),
    "kept": Sentence(
        "{who} keeps {dice}: {successes:success/successes} against {target_number}, {result}; "
        "{opportunities:opportunity/opportunities}, {strife} strife.",
        counts="aim",
    ),
    "roll-dropped": Sentence("The dice of {who} are put away unused.", gm_only=True),
    "check-sent": Sentence("{who} sends in a check.", gm_only=True),
    "check-declined": Sentence("The check that {who} sent was not taken."),
}
