"""Lists the game's fixed words, by the codes that files and steps use."""

from conflicts.rules.words import Phrase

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
GUARDING = "guarding"
CONDITIONS = STATUSES | {GUARDING: Phrase("Guarding")}

GAME = "fabula"
