"""Keeps the links that let people in out of the log."""

import logging
import re

# What follows a route that takes a secret, and anything else that is spelled like a table's code.
SECRETS = re.compile(
    r"(?<=/t/)[^/\s]+|(?<=/watch/)[^/\s]+|(?<=/sign-in/)[^/\s]+|[bcdfghjkmnpqrstvwxz]{14,}",
    re.IGNORECASE,
)


class DiscreetFormatter(logging.Formatter):
    """Hides them as it formats, since a filter would not cover tracebacks."""

    def format(self, record: logging.LogRecord) -> str:
        return SECRETS.sub("[hidden]", super().format(record))
