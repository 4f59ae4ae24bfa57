"""The game's fixed words, by the codes that files and steps use."""

from conflicts.rules.words import Phrase

GAME = "five-rings"

RINGS = {
    "air": Phrase("Air"),
    "earth": Phrase("Earth"),
    "fire": Phrase("Fire"),
    "water": Phrase("Water"),
    "void": Phrase("Void"),
}
MOST_DICE = 10  # of each sort in a pool

DUEL_TERMS = {
    "defeat": Phrase("To defeat"),
    "first-strike": Phrase("To the first strike"),
    "first-blood": Phrase("To first blood"),
    "sparring": Phrase("Sparring"),
    "death": Phrase("To the death"),
}
