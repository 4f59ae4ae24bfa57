"""Holds the rules of play, which never import Django, read no clock and roll no dice.

`engine.apply` is the way in, and `view.board.build` the way out.
"""
