"""Defines what keys are made of."""

from hashlib import sha256

LETTERS = "bcdfghjkmnpqrstvwxz"  # No vowels, so that a key or a code never spells a word.
KEY_LENGTH = 12


def derived(key: str, other: str) -> str:
    """Returns a key for a thing that has no row. It is as opaque as the key it comes from."""
    digest = sha256(f"{key} {other}".encode()).digest()
    return "".join(LETTERS[byte % len(LETTERS)] for byte in digest[:KEY_LENGTH])
