"""Fabula Ultima."""
