"""Tags and filters for the panels of one game, loaded as `games.<slug>`."""
