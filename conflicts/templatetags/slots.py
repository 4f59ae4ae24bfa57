"""Named places in the shared templates, which a game fills with files from its own folder."""

from contextlib import suppress
from functools import cache
from typing import Any

from django import template
from django.template import Context, Engine, Template, TemplateDoesNotExist
from django.utils.safestring import SafeString

from conflicts.rules.registry import GAMES, KINDS

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: Context, name: str, /, every: bool = False, **values: Any) -> SafeString:
    """Includes `<name>.html` from the folders of the scene's kind, its game and its dice.

    Those are `<kind>/`, `rules/` and `dice/` in the game's `templates/<game>/`. If none has the
    file, it comes from `templates/slots/`, or the slot stays empty. With `every`, all are asked.
    """
    if every:
        folders = _every_folder()
    else:
        board = context["board"]
        folders = _folders_of(board["kind"], board["game"], board["dice"])
    assert context.template
    fillers = _fillers(context.template.engine, folders, name)
    if not fillers:
        return SafeString()
    with context.push(values):
        return SafeString("".join(each.render(context) for each in fillers))


@cache
def _folders_of(kind: str, game: str, dice: str) -> tuple[str, ...]:
    kinds = [f"{KINDS[kind].game}/{kind}"] if kind else []
    rules = (f"{each.slug}/rules" for each in GAMES if each.code == game)
    return (*kinds, *rules, *(f"{each.slug}/dice" for each in GAMES if each.dice.slug == dice))


def _every_folder() -> tuple[str, ...]:
    kinds = (f"{kind.game}/{slug}" for slug, kind in KINDS.items() if slug)
    return (*kinds, *(f"{game.slug}/{part}" for game in GAMES for part in ("rules", "dice")))


@cache
def _fillers(engine: Engine, folders: tuple[str, ...], name: str) -> list[Template]:
    return _existing(engine, folders, name) or _existing(engine, ("slots",), name)


def _existing(engine: Engine, folders: tuple[str, ...], name: str) -> list[Template]:
    found = []
    for folder in folders:
        with suppress(TemplateDoesNotExist):
            found.append(engine.get_template(f"{folder}/{name}.html"))
    return found
