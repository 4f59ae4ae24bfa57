"""The cast of a scene that is a duel from its start."""
