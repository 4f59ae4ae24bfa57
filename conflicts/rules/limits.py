"""Holds the limits that the manual states for a scene."""

NAME_LENGTH = 120
TEXT_LENGTH = 20_000
NUMBER = 9_999
TURNS = 20
SMALLEST_CLOCK, LARGEST_CLOCK = 2, 24
ARMY = 100

PARTY = 100

SIDES = 8
PARTICIPANTS = 200
OBJECTIVES = 100
CLOCKS = 100
METERS = 12  # for one participant
ATTACKS = 40  # the same, and for each other list on a sheet
TRACKS = 200  # for one objective
CONDITIONS = 30  # on one participant
