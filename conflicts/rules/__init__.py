"""The rules of play. They never import Django, read no clock and roll no dice.

`engine.apply` is the way in, and `view.board.build` the way out.
"""
