"""Parses YAML or JSON into PyYAML's nodes, within the limits on size and depth.

Nodes remember their lines, keep `No` and `007` as text, and leave a repeated field visible.
"""

import json
import re
from itertools import chain
from typing import Any

import yaml
from django.utils.translation import gettext as _
from yaml.composer import Composer

from conflicts.files.reading import MEGABYTE, FileError, line_of
from conflicts.rules import limits

from .size import SIZE_LIMIT

NESTING_LIMIT = 100
LONGEST_LIST = 2_000  # far more than any can hold, so that a huge one need not be read to its end
MOST_NODES = SIZE_LIMIT // 2  # as many as fit within the limit, and more than any export has

BaseLoader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
PLAIN_TAG = re.compile(r"tag:yaml.org,2002:(str|int|bool|map|seq)")
CODE_FENCE = re.compile(r"^```[a-z]* *$", re.MULTILINE)
JSON_START = re.compile(r'\s*\{\s*"')
# JSON escapes an emoji as two halves, which YAML does not join.
BACKSLASH_OR_HALVES = re.compile(r"\\\\|(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})", re.I)


def parse(text: str, file_name: str) -> yaml.Node:
    text = CODE_FENCE.sub("", text.replace("\xa0", " "))  # as copied from a web page or a chat
    is_json = bool(JSON_START.match(text))
    if is_json:
        text = BACKSLASH_OR_HALVES.sub(lambda m: json.loads(f'"{m[1]}"') if m[1] else m[0], text)
    try:
        documents = [node for node in yaml.compose_all(text, _Loader) if not is_null(node)]
        if not documents:
            raise FileError.at(file_name, _("the file is empty."))
        if len(documents) > 1:
            cause = _("a second document begins here. Put each scene in a file of its own.")
            raise _Refused(documents[1], cause)
        _check_expanded(documents[0], is_json, max(SIZE_LIMIT, len(text)))
    except _Refused as error:
        raise FileError.at(line_of(file_name, error.line), str(error)) from None
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file_name) from None
    except yaml.YAMLError as error:
        cause = _("it cannot be read as YAML ({reason}).").format(reason=str(error).splitlines()[0])
        raise FileError.at(file_name, cause) from None
    return documents[0]


def is_null(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style and node.value in ("", "~", "null")


class _Refused(Exception):
    def __init__(self, where: Any, cause: str) -> None:
        super().__init__(cause)
        self.line = where.start_mark.line + 1


class _ShallowComposer(Composer):
    """Takes the place of libyaml's composer, which recurses in C until the process crashes."""

    depth = nodes = 0

    def compose_node(self: Any, parent: Any, index: Any) -> Any:
        if self.depth > NESTING_LIMIT:
            raise _Refused(parent, _too_deep())
        self.nodes += 1
        if index == LONGEST_LIST or self.nodes > MOST_NODES:
            raise _Refused(parent, _too_long())
        event = self.peek_event()
        if not isinstance(event, yaml.AliasEvent):
            self.anchors.pop(event.anchor, None)  # YAML lets an anchor be defined again
        elif event.anchor not in self.anchors or not self.anchors[event.anchor].end_mark:
            cause = _("*{anchor} repeats nothing that is complete above.")
            raise _Refused(event, cause.format(anchor=event.anchor))
        self.depth += 1
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node


class _Loader(_ShallowComposer, BaseLoader):  # type: ignore[misc]
    def __init__(self, text: str) -> None:
        BaseLoader.__init__(self, text)
        Composer.__init__(self)


def _check_expanded(root: yaml.Node, is_json: bool, limit: int) -> None:
    """Visits every node as often as aliases repeat it, and stops at the first limit."""
    size, visits, waiting = 0, 0, [(root, 1)]
    while waiting:
        node, depth = waiting.pop()
        visits += 1
        if not PLAIN_TAG.fullmatch(node.tag):
            raise _Refused(node, _("YAML tags are not read. Quote text that begins with “!”."))
        if isinstance(node, yaml.ScalarNode):
            if is_json and is_null(node):
                node.value = ""  # only in YAML can an unquoted `null` be a name
            size += len(node.value)
        elif depth > NESTING_LIMIT:
            raise _Refused(node, _too_deep())
        else:
            children = (
                list(chain(*node.value)) if isinstance(node, yaml.MappingNode) else node.value
            )
            waiting += [(child, depth + 1) for child in reversed(children)]
            size += len(children)
        if size > limit or visits > SIZE_LIMIT or len(node.value) > SIZE_LIMIT:
            cause = _("with its aliases expanded it is too large. The limit is {limit:g} MB.")
            raise _Refused(root, cause.format(limit=SIZE_LIMIT / MEGABYTE))


def _too_deep() -> str:
    return _("it is nested too deeply. The limit is {limit}.").format(limit=NESTING_LIMIT)


def _too_long() -> str:
    return _(
        "this list has too many entries. The limits are {participants} participants, "
        "{objectives} objectives and {clocks} clocks."
    ).format(participants=limits.PARTICIPANTS, objectives=limits.OBJECTIVES, clocks=limits.CLOCKS)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file_name: str) -> FileError:
    line = error.problem_mark.line if error.problem_mark else 0
    place, reason = line_of(file_name, line + 1), error.problem or ""
    if "nesting depth" in reason:  # libyaml reads ahead, and can meet its own limit first
        return FileError.at(place, _too_deep())
    if error.context_mark and error.context_mark.line != line:
        # The parser's own words, which it has only in English.
        reason = f"{reason} {error.context} from line {error.context_mark.line + 1}"
    if re.match(r" *\t", "".join(text.split("\n")[line : line + 1])):
        cause = _("this is not valid YAML or JSON ({reason}). Indent with spaces, not tabs.")
    else:
        cause = _(
            "this is not valid YAML or JSON ({reason}). "
            "Check the indents and brackets, and quote text that holds a colon."
        )
    return FileError.at(place, cause.format(reason=reason))
