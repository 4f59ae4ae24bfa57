"""Prep for Legend of the Five Rings."""
