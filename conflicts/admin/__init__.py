"""Prep in Django's admin. Importing a module registers its pages."""
