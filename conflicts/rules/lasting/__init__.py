"""What lasts from scene to scene. A thing's value is the play of the scene that last took it."""
