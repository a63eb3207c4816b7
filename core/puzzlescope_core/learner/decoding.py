"""Reading the JSON of `plain_data` back, with every type checked."""

import re
from base64 import b64decode
from typing import Any, TypeVar

import msgspec

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.plain_data import Column

Message = TypeVar("Message")

_ONLY_NAMED_GAPS = re.compile(r"(?:[^{}]|\{\w+\})*")


def decoded(line: bytes | bytearray, kind: type[Message]) -> Message:
    """Raise ValueError if the line is not a message of that kind."""
    try:
        return msgspec.json.decode(line, type=kind, dec_hook=_rebuilt)
    except (msgspec.MsgspecError, LookupError, RecursionError) as error:
        raise ValueError(str(error)) from error


def _rebuilt(kind: type, value: Any) -> object:
    if kind is Column:
        return Column(b64decode(value))
    template, values = msgspec.convert(value, tuple[str, dict[str, str | int | float | None]])
    if not _ONLY_NAMED_GAPS.fullmatch(template):  # `format` could do more than fill a gap
        raise ValueError("not a sentence")
    return PuzzleError(template, **values)
