"""The scene that is measured, and a way to play it for ever."""

from itertools import cycle

HEROES = 6


def scene_of(participants=12):
    """Two even sides with two meters each, four objectives and four clocks."""
    meters = [{"name": "HP", "max": 60}, {"name": "MP", "max": 30}]
    return {
        "name": "The siege of the water gate",
        "sides": [
            {
                "name": side,
                "participants": [{"name": name, "count": participants // 2, "meters": meters}],
            }
            for side, name in [("Heroes", "Hero"), ("Raiders", "Raider")]
        ],
        "objectives": [{"name": f"Hold tower {number}", "difficulty": 8} for number in range(4)],
        "clocks": [{"name": f"Ladder {number}", "size": 6} for number in range(4)],
    }


def commands(board):
    """Turn after turn: take it, lose or regain HP, move momentum, tick a clock, end it."""
    heroes, raiders = (
        [each for each in board["participants"] if each["side"] == side["key"]]
        for side in board["sides"]
    )
    order = [each for pair in zip(heroes, raiders, strict=True) for each in pair]
    track, clock = board["objectives"][0]["tracks"][0]["key"], board["clocks"][0]["key"]
    for harm in cycle([-7, 7]):
        for who, by in zip(order, cycle([1, -1])):
            yield "take-turn", {"participant": who["key"]}
            yield "adjust-meter", {"meter": who["meters"][0]["key"], "by": harm}
            yield "adjust-momentum", {"track": track, "by": by}
            yield "tick", {"clock": clock, "by": by}
            yield "end-turn", {}
