"""Plays intrigues: appeals, reading people, rumors and disgrace, in free order."""
