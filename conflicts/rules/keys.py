"""What keys are made of."""

from hashlib import sha256

LETTERS = "bcdfghjkmnpqrstvwxz"  # No vowels, so that a key or a code never spells a word.
KEY_LENGTH = 12


def derived(key: str, other: str) -> str:
    """For what has no row to keep a key in. It is as opaque as the key that it comes from."""
    digest = sha256(f"{key} {other}".encode()).digest()
    return "".join(LETTERS[byte % len(LETTERS)] for byte in digest[:KEY_LENGTH])
