"""Defines what a sheet lists, and how a GM types each list."""
