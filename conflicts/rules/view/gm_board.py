"""Adds to the GM's board the secrets, the notes and the things to attend to."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from conflicts.rules import momentum, order, rounds, scene
from conflicts.rules.conflict import Conflict
from conflicts.rules.lens import PLAYERS, Lens
from conflicts.rules.prep import Key
from conflicts.rules.registry import GAMES

Board = dict[str, Any]

TURNS_IN_VIEW = 30


def extend(board: Board, lens: Lens) -> None:
    conflict, play = lens.conflict, lens.conflict.play
    board |= {
        "notes": conflict.prep.notes,
        "rehearsal_of": conflict.prep.rehearsal_of,
        "party": conflict.prep.party,
        "rest_in_rank": list(
            islice(order.ranked_turns(conflict), TURNS_IN_VIEW if conflict.order == "ranked" else 0)
        ),
        "initiative": play.initiative
        or conflict.prep.initiative
        or next(iter(conflict.prep.sides), None),
        "actions_left": play.actions_left,
        "rest_of_round": list(islice(order.rest_of_round(conflict), TURNS_IN_VIEW)),
        "outcomes": list(_outcomes(conflict)),
        "sent_checks": [
            {"participant": key, **play.sent[key].on_the_board()}
            for key in conflict.prep.participants
            if key in play.sent
        ],
        "round_is_over": play.status == "live" and rounds.is_over(conflict),
        "over": False,
    }
    for game in GAMES:
        board |= game.dice.gm_board(lens)
    players = Lens(conflict, PLAYERS, lens.language)
    for entry in board["participants"]:
        _extend_participant(entry, conflict)
        if entry["shown"] == "alias":
            entry["known_as"] = players.name(entry["key"])
    for entry in board["objectives"]:
        _extend_objective(entry, lens)
    for entry in board["clocks"]:
        entry |= _secrets(conflict, entry["key"])


def _secrets(conflict: Conflict, key: Key) -> Board:
    piece = conflict.prep.pieces[key]
    return {
        "shown": conflict.shown(key),
        "notes": piece.notes,
        "starts_waiting": piece.waiting,
        "lasting": bool(piece.lasting),
    }


def _extend_participant(entry: Board, conflict: Conflict) -> None:
    prepared = conflict.prep.participants[entry["key"]]
    entry |= _secrets(conflict, prepared.key) | {
        "alias": prepared.alias,
        "turns": prepared.turns,
        "gone": prepared.key in conflict.play.gone,
        "initiative": conflict.rank(prepared.key),
    }
    for meter in entry["meters"]:
        runs_out = conflict.prep.meters[meter["key"]].ceiling and conflict.is_critical(meter["key"])
        meter |= {
            "shown": conflict.shown(meter["key"]),
            "role": conflict.prep.meters[meter["key"]].role,
            "empty": bool(runs_out and not meter["value"]),
        }
    borne = conflict.conditions_of(prepared.key).values()
    for condition, each in zip(entry["conditions"], borne, strict=True):
        condition |= {"until": each.until, "anchor": each.anchor, "secret": each.secret}


def _extend_objective(entry: Board, lens: Lens) -> None:
    conflict = lens.conflict
    key, acting = entry["key"], conflict.play.acting
    prepared = conflict.prep.objectives[key]
    entry |= _secrets(conflict, key) | {
        "kind": prepared.kind,
        "kind_label": lens.say(conflict.kind.objective_kinds.get(prepared.kind, "")),
        "needs_target": conflict.kind.checks_name_a_target(prepared),
        "target": prepared.target,
        "bonus": conflict.bonus(key),
        "settles": conflict.settles(key),
        "takes_checks": conflict.is_open(key)
        and conflict.kind.takes_contributions(conflict, prepared),
    }
    with_an_action = [acting] if acting and conflict.play.actions_left else []
    candidates = conflict.present() if conflict.order == "none" else with_an_action
    entry["contributors"] = [
        who for who in candidates if momentum.can_contribute(conflict, key, who)
    ]
    arrived = any(map(conflict.has_arrived, conflict.kind.contenders(conflict, prepared)))
    entry["due"] = arrived and entry["status"] == "open" and entry["settles"] == "round-end"
    for track in entry["tracks"]:
        is_held_back = lens.would_unmask(conflict.prep.tracks[track["key"]])
        track["shown"] = "nothing" if is_held_back else conflict.shown(track["key"])


def _outcomes(conflict: Conflict) -> Iterator[Board]:
    """Yields the prepared words for what has come about, until they are sent or put away."""
    prep = conflict.prep
    achieved = (key for key in prep.objectives if conflict.verdict(key).status == "achieved")
    for key in filter(conflict.is_present, (*achieved, *filter(conflict.is_full, prep.clocks))):
        piece, hearers = prep.things[key], scene.private_listeners(conflict, key)
        if key not in conflict.play.told and (piece.outcome or hearers):
            yield {"key": key, "name": piece.name, "text": piece.outcome, "to": hearers}
