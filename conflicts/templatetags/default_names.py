"""Puts a table's or a scene's default name into the reader's language."""

from django import template

from conflicts.models.default_names import scene_name, table_name

register = template.Library()
register.filter(table_name)
register.filter(scene_name)
