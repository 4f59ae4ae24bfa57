"""Defines what a sheet can list: attacks, abilities, passives and bonds."""
