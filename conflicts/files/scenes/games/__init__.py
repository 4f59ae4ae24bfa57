"""What each game's stat block has in a scene file, beyond plain numbers."""
