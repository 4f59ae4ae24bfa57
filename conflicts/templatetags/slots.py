"""A slot is a named place in a shared template, which a game fills from its own folder."""

from contextlib import suppress
from functools import cache
from operator import itemgetter
from typing import Any

from django import template
from django.template import Context, Engine, Template, TemplateDoesNotExist
from django.utils.safestring import SafeString

from conflicts.rules.registry import GAMES

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: Context, name: str, /, every: bool = False, **values: Any) -> SafeString:
    """Includes `<name>.html` from the folders of the scene's kind, its game and its dice.

    Those are `<kind>/`, `rules/` and `dice/` in the game's `templates/<game>/`. If none has the
    file, it comes from `templates/slots/`, or the slot stays empty. With `every`, all are asked.
    """
    assert context.template
    scene = None if every else itemgetter("kind", "game", "dice")(context["board"])
    fillers = _fillers(context.template.engine, name, scene)
    if not fillers:
        return SafeString()
    with context.push(values):
        return SafeString("".join(each.render(context) for each in fillers))


@cache
def _fillers(engine: Engine, name: str, scene: tuple[str, str, str] | None) -> list[Template]:
    # Each folder is listed with the kind, the game or the dice of the scenes that it serves.
    kinds = {f"{game.slug}/{kind.slug}": kind.slug for game in GAMES for kind in game.kinds}
    rules = {f"{game.slug}/rules": game.code for game in GAMES}
    dice = {f"{game.slug}/dice": game.dice.slug for game in GAMES}
    folders = [
        folder
        for place, part in enumerate((kinds, rules, dice))
        for folder, serves in part.items()
        if scene is None or serves == scene[place]
    ]
    return _existing(engine, folders, name) or _existing(engine, ["slots"], name)


def _existing(engine: Engine, folders: list[str], name: str) -> list[Template]:
    found = []
    for folder in folders:
        with suppress(TemplateDoesNotExist):
            found.append(engine.get_template(f"{folder}/{name}.html"))
    return found
