"""Reading our own JSON files, each of which names its format and its version."""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from puzzlescope_core.arguments import ArgumentError
from puzzlescope_core.errors import PuzzleError

__all__ = ["DAMAGE"]

Thing = TypeVar("Thing")

DAMAGE = ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError
"""What reading a damaged document raises."""


def read_versioned(
    text: str | bytes,
    readers: Mapping[str, Callable[[dict[str, Any]], Thing]],
    newest: int,
    *,
    newer: PuzzleError,
    damaged: PuzzleError,
    foreign: PuzzleError | None = None,
) -> Thing:
    """What the reader of its format makes of it, or else the refusal that applies."""
    try:
        document = json.loads(text)
        if document["format"] not in readers:
            raise foreign or damaged
        if document["version"] > newest:
            raise newer
        return readers[document["format"]](document)
    except DAMAGE as error:
        if isinstance(error, PuzzleError) and not isinstance(error, ArgumentError):
            raise
        raise damaged from error
