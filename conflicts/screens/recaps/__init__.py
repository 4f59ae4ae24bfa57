"""Builds the recaps of scenes and evenings, and the charts of long tasks."""
