"""YAML or JSON as a tree of plain text that remembers its lines.

It is built from the parser's events, so that `No` and `007` stay text, a repeated field stays
visible, and a file that would grow past the limits is refused before it has.
"""

import json
import re
from dataclasses import dataclass, field

import yaml

from conflicts.files.reading import MEGABYTE, FileError
from conflicts.rules import limits

SIZE_LIMIT = MEGABYTE
NESTING_LIMIT = 100
TOO_DEEP = f"it is nested too deeply. The limit is {NESTING_LIMIT}."
LONGEST_LIST = 2_000  # far more than any can hold, so that a huge one need not be read to its end
TOO_LONG = (
    f"this list has too many entries. The limits are {limits.PARTICIPANTS} participants, "
    f"{limits.OBJECTIVES} objectives and {limits.CLOCKS} clocks."
)

Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
CODE_FENCE = re.compile(r"^```[a-z]* *$", re.MULTILINE)
JSON_START = re.compile(r'\s*\{\s*"')
# JSON escapes an emoji as two halves, which YAML does not join.
BACKSLASH_OR_HALVES = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.I)


@dataclass(slots=True)
class Text:
    line: int
    text: str = ""
    null: bool = False
    depth: int = 0


@dataclass(slots=True)
class Items:
    line: int
    children: list["Node"] = field(default_factory=list)
    depth: int = 1


@dataclass(slots=True)
class Fields:
    """Its children are each field's name and value in turn."""

    line: int
    children: list["Node"] = field(default_factory=list)
    depth: int = 1


Node = Text | Items | Fields


def parse(text: str, file_name: str) -> Node:
    text = CODE_FENCE.sub("", text.replace("\xa0", " "))  # as copied from a web page or a chat
    is_json = bool(JSON_START.match(text))
    if is_json:
        text = BACKSLASH_OR_HALVES.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text)
    builder = _Builder(file_name, is_json)
    try:
        for event in yaml.parse(text, Parser):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise FileError(_syntax_error(error, text, file_name)) from None
    except yaml.YAMLError as error:
        cause = str(error).splitlines()[0]
        raise FileError(f"{file_name}: it cannot be read as YAML ({cause}).") from None
    documents = [node for node in builder.documents if not (isinstance(node, Text) and node.null)]
    if not documents:
        raise FileError(f"{file_name}: the file is empty.")
    if len(documents) > 1:
        raise FileError(
            f"{file_name}, line {documents[1].line}: a second document begins here. "
            "Put each scene in a file of its own."
        )
    return documents[0]


class _Builder:
    def __init__(self, file_name: str, is_json: bool) -> None:
        self.file_name = file_name
        self.is_json = is_json
        self.documents: list[Node] = []
        self.size = 0
        # Each unfinished collection, its anchor, and the size of the file before it.
        self.open: list[tuple[Items | Fields, str | None, int]] = []
        self.anchors: dict[str | None, tuple[Node, int]] = {}

    def take(self, event: yaml.Event) -> None:
        line = event.start_mark.line + 1 if event.start_mark else 1
        if isinstance(event, yaml.ScalarEvent):
            null = not event.style and event.value in ("", "~", "null")
            text = Text(line, "" if null and self.is_json else event.value, null)
            self.finish(text, event.anchor, self.grow(len(event.value) + 1, line))
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(line, f"*{event.anchor} repeats nothing that is complete above.")
            node, size = self.anchors[event.anchor]
            self.nest(node.depth, line)
            self.finish(node, None, self.grow(size, line))
        elif isinstance(event, yaml.CollectionStartEvent):
            self.nest(1, line)
            sort = Fields if isinstance(event, yaml.MappingStartEvent) else Items
            self.open.append((sort(line), event.anchor, self.grow(1, line)))
        elif isinstance(event, yaml.CollectionEndEvent):
            self.finish(*self.open.pop())
        tag = getattr(event, "tag", None)
        if tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|bool|map|seq)", tag):
            raise self.error(line, "YAML tags are not read. Quote text that begins with “!”.")

    def grow(self, size: int, line: int) -> int:
        """Counts more of the file, and returns its size before."""
        self.size += size
        if self.size > SIZE_LIMIT:
            raise self.error(line, "with its aliases expanded it is too large. The limit is 1 MB.")
        return self.size - size

    def nest(self, depth: int, line: int) -> None:
        if len(self.open) + depth > NESTING_LIMIT:
            raise self.error(line, TOO_DEEP)

    def finish(self, node: Node, anchor: str | None, size_before: int) -> None:
        if anchor:
            self.anchors[anchor] = node, self.size - size_before
        if self.open:
            parent = self.open[-1][0]
            parent.children.append(node)
            parent.depth = max(parent.depth, node.depth + 1)
            if len(parent.children) > LONGEST_LIST:
                raise self.error(parent.line, TOO_LONG)
        else:
            self.documents.append(node)

    def error(self, line: int, cause: str) -> FileError:
        return FileError(f"{self.file_name}, line {line}: {cause}")


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file_name: str) -> str:
    line = error.problem_mark.line if error.problem_mark else 0
    cause = error.problem or ""
    if "nesting depth" in cause:  # libyaml reads ahead, and can meet its own limit first
        return f"{file_name}, line {line + 1}: {TOO_DEEP}"
    if error.context_mark and error.context_mark.line != line:
        cause = f"{cause} {error.context} from line {error.context_mark.line + 1}"
    advice = "Check the indents and brackets, and quote text that holds a colon."
    if re.match(r" *\t", "".join(text.split("\n")[line : line + 1])):
        advice = "Indent with spaces, not tabs."
    return f"{file_name}, line {line + 1}: this is not valid YAML or JSON ({cause}). {advice}"
