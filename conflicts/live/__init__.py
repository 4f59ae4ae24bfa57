"""Keeps every open screen current, over websockets."""
