"""Fabula Ultima: Fultimator, and Foundry's Project FU."""
