"""Lists the fields of each thing in a scene file, in the order that an export writes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from conflicts import models
from conflicts.rules.registry import KINDS

FORMAT = 1


@dataclass(frozen=True)
class Layout:
    """A layout says which fields one sort of thing has, and what errors call that thing."""

    noun: StrOrPromise
    needs: StrOrPromise = ""  # says that a {field} is missing
    model: Any = None  # gives the types, choices and limits of `columns`
    columns: Sequence[str] = ()
    others: Sequence[str] = ()  # have code of their own, as references and lists do
    order: Sequence[str] = ()  # the fields that come first, where the two sorts are mixed


SCENE = Layout(
    _("scene"),
    _("every scene needs a “{field}”."),
    models.Scene,
    ["name", "kind", "order", "game", "dice", "terms", "one_off", "notes"],
    ["format", "draft", "initiative", "sides", "objectives", "clocks"],
)
SIDE = Layout(
    _("side"),
    _("every side needs a “{field}”."),
    models.Side,
    ["name", "party", "shown"],
    ["commander", "army", "participants"],
)
ARMY = Layout(_("army"), model=models.Side, columns=["strength", "discipline"])
BEFORE_STATS = ["name", "alias", "shown", "waiting", "turns", "actions", "initiative"]
AFTER_STATS = [*(name for kind in KINDS.values() for name in kind.participant_fields), "notes"]
PARTICIPANT = Layout(
    _("participant"),
    _("every participant needs a “{field}”."),
    models.Participant,
    [*BEFORE_STATS, *AFTER_STATS],
    ["lasting", "count", "meters"],
)
METER = Layout(
    _("meter"),
    _("every meter needs a “{field}”."),
    models.Meter,
    ["name", "role", "max", "counts", "warns", "shown", "start"],
)
_LAST = ["waiting", "outcome", "notes"]
OBJECTIVE = Layout(
    _("objective"),
    _("every objective needs a “{field}”."),
    models.Objective,
    ["name", "kind", "difficulty", "requires", "bonus", "settles", "shown", "private", *_LAST],
    ["lasting", "target", "tracks"],
)
TRACK = Layout(
    _("track"),
    model=models.Track,
    columns=["name", "everyone", "shown", "start"],
    others=["side", "members"],
)
CLOCK = Layout(
    _("clock"),
    _("every clock needs a “{field}”."),
    models.Clock,
    ["name", "size", "filled", "each_round", "shown", *_LAST],
    ["lasting"],
)
