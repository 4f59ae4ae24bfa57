"""Every game, and what follows from their declarations."""

from conflicts.rules.conflict import Conflict
from conflicts.rules.kind import Kind
from conflicts.rules.lasting.inherited import completed
from conflicts.rules.prep import Prep
from conflicts.rules.ruleset import Ruleset
from conflicts.rules.state import Play

from .fabula.declaration import FABULA
from .five_rings.declaration import FIVE_RINGS

GAMES = (FABULA, FIVE_RINGS)

KINDS = {kind.slug: kind for kind in (Kind(), *(kind for game in GAMES for kind in game.kinds))}
DICE = {game.dice.slug: game.dice for game in GAMES}
STATS = {stat.name: stat for game in GAMES for stat in game.stats}
DETAILS = {detail.name: detail for game in GAMES for detail in game.details}
STAT_BLOCK = [*STATS, *DETAILS]
METER_ROLES = {role.slug: role for game in GAMES for role in game.meter_roles}
PRESETS = {preset.slug: preset for game in GAMES for preset in game.presets}
CONDITIONS = {role: name for game in GAMES for role, name in game.conditions.items()}
RULESETS = {"": Ruleset(), **{game.code: game.ruleset for game in GAMES}}
STATES = [
    *(dice.state for dice in DICE.values() if dice.state),
    *(kind.state for kind in KINDS.values() if kind.state),
    *(state for ruleset in RULESETS.values() for state in ruleset.states),
]
GAME_SENTENCES = {
    **{event: sentence for dice in DICE.values() for event, sentence in dice.sentences.items()},
    **{event: sentence for kind in KINDS.values() for event, sentence in kind.sentences.items()},
    **{event: words for each in RULESETS.values() for event, words in each.sentences.items()},
}


def conflict_of(own_prep: Prep, play: Play) -> Conflict:
    return Conflict(completed(own_prep, play), play, own_prep, KINDS[own_prep.kind], RULESETS)
