"""Draws a crest for whoever has no portrait, from the name as it is shown and no more."""

from colorsys import hls_to_rgb
from hashlib import sha256

from conflicts.rules.naming import folded, stem

SEED_LENGTH = 16  # hex digits

# Each points up from the middle of a disc of radius 50, and is repeated round it.
PETALS = (
    "M0-9C13-17 12-29 0-39C-12-29-13-17 0-9Z",
    "M0-9L10-25L0-39L-10-25Z",
    "M-2-10L-11-30A12 9 0 0 1-3-37L0-32L3-37A12 9 0 0 1 11-30L2-10Z",
    "M0-10C-3-22 4-34 19-33C10-30 9-24 11-17C7-17 3-14 0-10Z",
    "M0-39L11-24L5-24L0-31L-5-24L-11-24ZM0-26L7-16L2-16L0-19L-2-16L-7-16Z",
    "M0-37A10 10 0 1 0 .1-37ZM0-32A5 5 0 1 1-.1-32Z",
    "M-2-11L-2-24L-9-31L-6-34L-2-30L0-39L2-30L6-34L9-31L2-24L2-11Z",
    "M-3-11L-13-34A36 36 0 0 1 13-34L3-11ZM-6-30L0-17L6-30A30 30 0 0 0-6-30Z",
)
BETWEEN = (
    '<circle cy="-33" r="2.6"/>',
    '<path d="M0-37L3-31L0-25L-3-31Z"/>',
    '<path d="M-.8-14H.8V-34H-.8Z"/>',
)
HEARTS = (
    '<circle r="5.5"/>',
    '<path d="M0-7L7 0L0 7L-7 0Z"/>',
    '<path d="M0-7A7 7 0 1 0 .1-7ZM0-4A4 4 0 1 1-.1-4Z"/>',
)
RIMS = ("none", "1 3.6", "14 3.3", "0.1 5.6")
FOLDS = (3, 4, 5, 6, 5, 6, 7)


def seed_of(name: str) -> str:
    """Returns the seed of a name's emblem. Numbered foes of one sort share theirs."""
    return sha256(folded(stem(name)).encode()).hexdigest()[:SEED_LENGTH]


def draw(seed: str) -> str:
    hue, shift, symmetry, *choices = bytes.fromhex(seed)
    parts = zip((PETALS, BETWEEN, HEARTS, RIMS), choices, strict=False)
    petal, between, heart, rim = (each[choice % len(each)] for each, choice in parts)
    folds = FOLDS[symmetry % len(FOLDS)]
    back_hue, figure_hue = hue / 256, hue / 256 + (shift % 3 - 1) * 0.1
    turn = 360 / folds
    figure = "".join(
        f'<path transform="rotate({turn * place:.1f})" d="{petal}"/>'
        f'<g transform="rotate({turn * (place + 0.5):.1f})" fill="#f2c869">{between}</g>'
        for place in range(folds)
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 -50 100 100">'
        f'<radialGradient id="g" cy=".3" r=".8"><stop stop-color="{_colour(back_hue, 0.36, 0.5)}"/>'
        f'<stop offset="1" stop-color="{_colour(back_hue, 0.13, 0.55)}"/></radialGradient>'
        '<path d="M-50-50H50V50H-50Z" fill="url(#g)"/>'
        '<circle r="44" fill="none" stroke="#f2c869" stroke-width="1.6" stroke-linecap="round" '
        f'stroke-dasharray="{rim}"/>'
        f'<g fill="{_colour(figure_hue, 0.88, 0.6)}" fill-rule="evenodd">{figure}'
        f'<g fill="#f2c869">{heart}</g></g></svg>'
    )


def _colour(hue: float, lightness: float, saturation: float) -> str:
    return (
        "#" + bytes(round(255 * part) for part in hls_to_rgb(hue % 1, lightness, saturation)).hex()
    )
