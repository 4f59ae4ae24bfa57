"""Edits prep in Django's admin. Importing a module registers its pages."""

from . import library, pieces, scenes, tables, users

__all__ = ["library", "pieces", "scenes", "tables", "users"]
