"""The words that a GM picks from. A blank choice leaves the default to the rules."""

SCENE_KINDS = {"": "Plain", "intrigue": "Intrigue", "battle": "Mass battle"}
ORDERS = {
    "alternating": "Sides alternate",
    "free": "Free order",
    "ranked": "Ranked by initiative",
    "none": "No turns",
}
DICE = {"none": "None", "two-dice": "Two dice", "roll-and-keep": "Roll and keep"}

USUAL = {"": "As usual"}
GOAL_SHOWN = {
    "all": "Everything",
    "progress": "Progress, not the total",
    "name": "Only the name",
    "nothing": "Nothing",
}
PARTICIPANT_SHOWN = {"all": "Their name", "alias": "Their alias", "nothing": "Nothing"}
METER_SHOWN = {"all": "Everything", "name": "Only if it is critical", "nothing": "Nothing"}
TRACK_SHOWN = {"all": "The track", "nothing": "Nothing"}
SHOWN = {
    "participant": PARTICIPANT_SHOWN,
    "meter": METER_SHOWN,
    "objective": GOAL_SHOWN,
    "clock": GOAL_SHOWN,
    "side": GOAL_SHOWN,
}

COUNTS = {"down": "Down from its maximum", "up": "Up from 0"}
BONUSES = {"none": "Add nothing", "per-two": "Add 1 for every two", "each": "Add 1 each"}
SETTLES = {
    "at-once": "First to arrive",
    "round-end": "At a round’s end",
    "each": "When every track has arrived",
}
SOCIAL_KINDS = {
    "appeal": "Appeal",
    "discern": "Discern",
    "rumor": "Spread a rumor",
    "discredit": "Discredit",
}
STRATEGIC_KINDS = {
    "grind-down": "Grind down",
    "capture": "Capture a position",
    "behead": "Behead",
    "ambush": "Ambush",
    "seize-victory": "Seize victory",
}
OBJECTIVE_KINDS = {"": "Plain or custom"} | SOCIAL_KINDS | STRATEGIC_KINDS
COVERS = {0: "In the open", 1: "Woods", 2: "Outpost", 3: "Fortress", 4: "Castle"}
