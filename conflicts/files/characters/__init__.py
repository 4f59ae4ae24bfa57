"""Imports characters from other tools' files and spreadsheets, and exports a spreadsheet."""
