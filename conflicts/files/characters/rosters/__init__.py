"""Spreadsheets with a character a row: their rows, a guess at their columns, and the reader."""
