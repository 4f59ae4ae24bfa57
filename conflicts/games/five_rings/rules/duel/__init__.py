"""Plays duels: sealed bids, predictions, the finishing blow and the score."""
