"""The pages that belong to one game."""
