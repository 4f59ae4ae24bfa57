"""Reads what Foundry's actors have in any game: items, and effects that change their numbers."""

from collections.abc import Callable, Container, Iterable, Iterator

from django.utils.translation import gettext as _

from conflicts.files.reading import whole_number

from .document import Fields, listed
from .sheet import quoted

ADD, UPGRADE, OVERRIDE = 2, 4, 5
# Since Foundry 14 a change has a type in place of its mode.
MODES = {"add": ADD, "upgrade": UPGRADE, "override": OVERRIDE}
Change = tuple[Fields, Fields]  # with its effect first


def is_container(document: Fields) -> bool:
    """Returns whether it is a folder, a party or a stash, which exports have among actors."""
    if document.has("system"):
        return document.word("type") in ("party", "stash")
    return document.text("_key").startswith("!folders!") or document.word("type") == "actor"


def items(actor: Fields, *types: str) -> list[Fields]:
    return [item for item in actor.each("items") if item.word("type") in types]


def item_names(actor: Fields, *types: str) -> str:
    return listed([item.prose("name") for item in items(actor, *types)])


def with_effects(actor: Fields, key: str, value: int | None) -> int | None:
    """Returns a number after the actor's effects on it, and warns of any that it cannot apply."""
    changes = list(changes_under(actor, key))
    applied = set()
    for change, mode, amount in steps(changes, modes=(ADD, OVERRIDE)):
        value = changed(value, mode, amount)
        applied.add(change)
    for change in changes:
        if change not in applied:
            warn_of(*change)
    return value


def steps(
    changes: Iterable[Change],
    modes: Container[int] = (ADD, UPGRADE, OVERRIDE),
    amount_of: Callable[[Fields], int | None] = lambda change: whole_number(change.text("value")),
) -> list[tuple[Change, int, int]]:
    """Returns each change by a known amount with its mode and amount, in Foundry's order."""
    found = []
    for effect, change in changes:
        mode, amount = mode_of(change), amount_of(change)
        if mode and mode in modes and amount is not None:
            found.append(((effect, change), mode, amount))
    return sorted(found, key=lambda step: step[0][1].number("priority") or 10 * step[1])


def mode_of(change: Fields) -> int | None:
    return MODES.get(change.word("type")) if change.has("type") else change.number("mode")


def changed(value: int | None, mode: int, amount: int) -> int | None:
    if mode == OVERRIDE:
        return amount
    if value is None:
        return None
    return value + amount if mode == ADD else max(value, amount)


def warn_of_effects(actor: Fields, stem: str, applied: str = "") -> None:
    """Names each effect on a key under `stem`, but for the actor's own on the `applied` key."""
    for holder in [actor, *actor.each("items")]:
        for effect, change in changes_under(holder, stem):
            if holder is not actor or _key(change) != applied:
                warn_of(effect, change)


def changes_under(holder: Fields, *stems: str) -> Iterator[Change]:
    for effect in holder.each("effects"):
        if not effect.flag("disabled"):
            for change in changes_of(effect):
                if f"{_key(change)}.".startswith(tuple(f"{stem}." for stem in stems)):
                    yield effect, change


def changes_of(effect: Fields) -> list[Fields]:
    return effect.each("changes") + effect.each("system.changes")


def _key(change: Fields) -> str:
    return change.text("key").casefold()


def warn_of(effect: Fields, change: Fields) -> None:
    warning = _(
        "The effect {name} changes {key} and is not applied. Check that number against Foundry."
    )
    name, key = effect.text("name", "label"), change.text("key")
    effect.warn(warning.format(name=quoted(name), key=quoted(key)))
