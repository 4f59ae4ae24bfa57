"""Carries things from scene to scene. A thing's value is the play of its latest holder."""
