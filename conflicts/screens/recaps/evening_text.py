"""Puts an evening's recap into words, for its page and as Markdown."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from conflicts.rules.view.board import Board

from .charts import STATUSES
from .evening import ListedScene, Outcome, Recap
from .long_tasks import Standing
from .markdown import as_text, section


def progress(recap: Recap) -> list[Standing]:
    """Returns the standings of what lasts. A line with no name gets one if it is not alone."""
    found = [each for each in recap["standings"] if each["thing"] and each["lines"]]
    for lines in (each["lines"] for each in found if len(each["lines"]) > 1):
        for line in lines:
            line["name"] = line["name"] or _("Everyone")
    return found


def experience(recap: Recap) -> str:
    number = recap["experience"] or 0
    words = ngettext("Each hero earns {n} point.", "Each hero earns {n} points.", number)
    return words.format(n=number) if number else ""


def markdown(name: str, recap: Recap, links: Iterable[tuple[ListedScene, str]]) -> str:
    lines = [
        f"# {name}",
        *section(_("What came of it"), [f"- {_outcome(each)}" for each in recap["outcomes"]]),
        *section(_("Long tasks and clocks"), [*_moves(progress(recap))]),
        *section(_("The party"), [f"- {_member(card)}" for card in recap["party"]]),
        *section(_("Experience"), [experience(recap)] if recap["experience"] else []),
        *section(_("Scenes"), [f"- {_link(*each)}" for each in links]),
    ]
    return "\n".join(lines) + "\n"


def _outcome(outcome: Outcome) -> str:
    achieved = _("Achieved: {name}, by {winner}.") if outcome["winner"] else _("Achieved: {name}.")
    sentences = {
        "achieved": achieved,
        "failed": _("Failed: {name}."),
        "full": _("The clock is full: {name}."),
    }
    words = sentences[outcome["status"]]
    return words.format(name=as_text(outcome["name"]), winner=as_text(outcome["winner"]))


def _moves(standings: Iterable[Standing]) -> Iterator[str]:
    for each in standings:
        status = "" if each["status"] == "open" else f" ({STATUSES[each['status']]})"
        for line in each["lines"]:
            whose = f", {as_text(line['name'])}" if line["name"] else ""
            start = "" if line["before"] == line["after"] else f"{line['before']} → "
            end = _count(line["after"], each["total"])
            yield f"- {as_text(each['name'])}{status}{whose}: {start}{end}"


def _member(card: Board) -> str:
    meters = [
        f"{meter['name']} {_count(meter['value'], meter['max'])}"
        if meter["value"] is not None
        else _("{meter} is critical").format(meter=meter["name"])
        for meter in card["meters"]
        if meter["value"] is not None or meter["critical"]
    ]
    out = [_("out")] if card["presence"] == "out" else []
    facts = ", ".join([*meters, *(each["name"] for each in card["conditions"]), *out])
    return as_text(f"{card['name']}: {facts}" if facts else card["name"])


def _link(scene: ListedScene, address: str) -> str:
    link = f"[{as_text(scene['name'])}]({address})" if address else as_text(scene["name"])
    return f"{link} ({_('one-off')})" if scene["one_off"] else link


def _count(value: int, most: int | None) -> str:
    return f"{value}/{most}" if most else str(value)
