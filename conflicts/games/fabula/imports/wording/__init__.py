"""Reads the results of a spell or a skill from its description, where that is in plain English."""
