"""Named places in the shared templates, which a game fills with files from its own folder."""

from contextlib import suppress
from functools import cache
from typing import Any

from django import template
from django.template import Context, Engine, Template, TemplateDoesNotExist
from django.utils.safestring import SafeString

from conflicts.rules.games.registry import GAMES, KINDS

register = template.Library()


@register.simple_tag(takes_context=True)
def slot(context: Context, name: str, /, every: bool = False, **values: Any) -> SafeString:
    """Includes `<name>.html` from the folders of the scene's kind and of its dice.

    Those are `games/<game>/<kind>/` and `games/<game>/dice/`. If neither has the file, it comes
    from `games/default/`, or the slot stays empty. With `every`, all kinds and dice are asked.
    """
    if every:
        folders = _every_folder()
    else:
        folders = _folders_of(context["board"]["kind"], context["board"]["dice"])
    assert context.template
    fillers = _fillers(context.template.engine, folders, name)
    if not fillers:
        return SafeString()
    with context.push(values):
        return SafeString("".join(each.render(context) for each in fillers))


@cache
def _folders_of(kind: str, dice: str) -> tuple[str, ...]:
    kinds = [f"{KINDS[kind].game}/{kind}"] if kind else []
    return (*kinds, *(f"{game.slug}/dice" for game in GAMES if game.dice.slug == dice))


def _every_folder() -> tuple[str, ...]:
    kinds = (f"{kind.game}/{slug}" for slug, kind in KINDS.items() if slug)
    return (*kinds, *(f"{game.slug}/dice" for game in GAMES))


@cache
def _fillers(engine: Engine, folders: tuple[str, ...], name: str) -> list[Template]:
    return _existing(engine, folders, name) or _existing(engine, ("default",), name)


def _existing(engine: Engine, folders: tuple[str, ...], name: str) -> list[Template]:
    found = []
    for folder in folders:
        with suppress(TemplateDoesNotExist):
            found.append(engine.get_template(f"games/{folder}/{name}.html"))
    return found
