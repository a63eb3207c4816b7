"""Dataclasses as JSON. Nothing else crosses between a learner's program and ours.

Only writing is here, since the confined Python has no library that checks types as it reads.
"""

import json
from array import array
from base64 import b64encode
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self, cast

from puzzlescope_core.errors import PuzzleError

if TYPE_CHECKING:
    _Numbers = array[int]
else:
    _Numbers = array  # Python 3.11 takes no brackets after it


class Column(_Numbers):
    """Whole numbers, which are written as their bytes."""

    def __new__(cls, numbers: Iterable[int] | bytes = ()) -> Self:
        return cast(Self, super().__new__(cls, "i", numbers))


def encoded(message: object) -> bytes:
    """Return one line, without its end."""
    return json.dumps(message, default=_plain, ensure_ascii=False).encode(errors="replace")


def _plain(value: Any) -> object:
    if isinstance(value, array | bytes):
        return b64encode(value).decode()
    if isinstance(value, PuzzleError):  # the window translates the template
        return [value.template, value.values]
    return {name: getattr(value, name) for name in value.__dataclass_fields__}
