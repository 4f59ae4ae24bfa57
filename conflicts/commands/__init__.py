"""Holds the core's commands. `core.py` lists them, and `registry.py` finds a scene's own."""
