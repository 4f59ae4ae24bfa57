"""Reads and writes a sheet's lists as a person types them in a form or a cell.

Each is read in English and in the language given, and written in that language.
"""
