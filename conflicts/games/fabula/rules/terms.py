"""Lists the game's fixed words, by the codes that files and steps use."""

from conflicts.rules.words import Phrase, Term

SIZES = (6, 8, 10, 12)

ATTRIBUTES = {
    "dex": Phrase("DEX"),
    "ins": Phrase("INS"),
    "mig": Phrase("MIG"),
    "wlp": Phrase("WLP"),
}
DEFENCES = {"def": Phrase("Defence"), "mdef": Phrase("Magic defence")}
# The types of damage that someone can have an affinity to.
ELEMENTS = {
    "physical": Phrase("physical"),
    "air": Phrase("air"),
    "bolt": Phrase("bolt"),
    "dark": Phrase("dark"),
    "earth": Phrase("earth"),
    "fire": Phrase("fire"),
    "ice": Phrase("ice"),
    "light": Phrase("light"),
    "poison": Phrase("poison"),
}
TYPES = ELEMENTS | {"untyped": Phrase("untyped")}
AFFINITIES = {
    "vulnerable": Phrase("vulnerable"),
    "resists": Phrase("resists"),
    "immune": Phrase("immune"),
    "absorbs": Phrase("absorbs"),
}
# The meter that an attack's damage comes off.
TAKES = {"hp": Phrase("HP"), "mp": Phrase("MP")}
# Each covers those before it.
IGNORES = {
    "resistance": Phrase("ignores resistance"),
    "immunity": Phrase("ignores resistance and immunity"),
    "absorption": Phrase("ignores resistance, immunity and absorption"),
}
STATUSES = {
    "slow": Phrase("Slow"),
    "dazed": Phrase("Dazed"),
    "weak": Phrase("Weak"),
    "shaken": Phrase("Shaken"),
    "enraged": Phrase("Enraged"),
    "poisoned": Phrase("Poisoned"),
}
LOWERS = {
    "slow": ("dex",),
    "dazed": ("ins",),
    "weak": ("mig",),
    "shaken": ("wlp",),
    "enraged": ("dex", "ins"),
    "poisoned": ("mig", "wlp"),
}
BASIC_STATUSES = {name: STATUSES[name] for name in ("dazed", "shaken", "slow", "weak")}
GUARDING, ADVANTAGE = "guarding", "advantage"
CONDITIONS = STATUSES | {GUARDING: Phrase("Guarding"), ADVANTAGE: Phrase("Advantage")}

# In place of a status, a type or an attribute, it leaves that to whoever uses the ability.
CHOSEN = "chosen"
CHOOSABLE = STATUSES | TYPES | ATTRIBUTES
OPPOSED = "opposed"
# The attacks to which a modifier can be limited.
SORTS_OF_ATTACK = {
    "melee": Phrase("melee"),
    "ranged": Phrase("ranged"),
    "magic": Phrase("magic"),
}
DURATIONS = {
    "turn-start": Phrase("until their next turn begins"),
    "turn-end": Phrase("until their next turn ends"),
    "round-end": Phrase("until the round ends"),
    "scene-end": Phrase("until the scene ends"),
}

GAME = "fabula"

HINDER = Phrase("Hinder")
ITEM_NAMES = {
    "remedy": Phrase("Remedy"),
    "elixir": Phrase("Elixir"),
    "tonic": Phrase("Tonic"),
    "shard": Phrase("Shard"),
}
# Each makes a ritual cost its potency's mind points once more.
AREAS = {
    "individual": Term("area of a ritual", "individual"),
    "small": Term("area of a ritual", "small"),
    "large": Term("area of a ritual", "large"),
    "huge": Term("area of a ritual", "huge"),
}
