"""Reads spreadsheets that have a character a row."""
