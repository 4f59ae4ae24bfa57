"""Duels that are made from two cards of another scene, and the cast of any duel."""
