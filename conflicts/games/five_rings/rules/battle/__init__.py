"""Plays mass battles: two armies, their leaders' actions and their strategic objectives."""
