"""Reads play and prep, and is the only writer of play."""
