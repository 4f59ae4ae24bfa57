"""Draws what each audience is shown, and knows who is connected."""
