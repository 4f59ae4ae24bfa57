"""Holds the rules of the game. Like those of the core, they are pure."""
