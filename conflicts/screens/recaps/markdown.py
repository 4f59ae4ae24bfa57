"""Writes the little Markdown that recaps need."""

import re


def as_text(text: str) -> str:
    """Keeps a GM's words from being read as Markdown or HTML."""
    text = re.sub(r"([\\`*_\[\]<>|#&~$])", r"\\\1", " ".join(text.split()))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", text)


def row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def section(heading: str, lines: list[str]) -> list[str]:
    """Returns no heading if there are no lines."""
    return ["", f"## {heading}", "", *lines] if lines else []
