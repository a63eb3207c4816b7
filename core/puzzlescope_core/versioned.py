"""Reading our own JSON files. Each names its format and its version, and has a typed schema."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from puzzlescope_core.arguments import ArgumentError
from puzzlescope_core.deferred import deferred
from puzzlescope_core.errors import PuzzleError

if TYPE_CHECKING:
    import msgspec
else:
    msgspec = deferred("msgspec")

Thing = TypeVar("Thing")
Thing_co = TypeVar("Thing_co", covariant=True)

Document = dict[str, Any]

DAMAGE = ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError
"""What building something from a damaged document raises."""


class NewerFileError(PuzzleError):
    """The file is not damaged, and a later release still needs it."""


@dataclass(frozen=True)
class FileFormat(Generic[Thing_co]):
    name: str
    version: int
    """The newest, which is the only one that is written."""
    schema: Any
    build: Callable[[Any], Thing_co]
    """Makes the thing from a value of the schema. It raises one of DAMAGE if that is unsound."""
    migrations: Mapping[int, Callable[[Document], Document]] = field(default_factory=dict)
    """By version, what makes a document of the next one."""

    @property
    def head(self) -> Document:
        return {"format": f"puzzlescope-{self.name}", "version": self.version}


def read_versioned(text: str | bytes, *formats: FileFormat[Thing]) -> Thing:
    """Return what the file holds, or raise a PuzzleError that names what is wrong with it."""
    document = _parsed(text)
    head = document if isinstance(document, dict) else {}
    own = next((one for one in formats if one.head["format"] == head.get("format")), None)
    if own is None:
        raise PuzzleError("This file is of another kind, or is damaged: its “format” is wrong.")
    try:
        version = max(checked(head.get("version"), int, "version"), 1)
        if version > own.version:
            raise NewerFileError("This file was saved by a newer Puzzlescope. Update to open it.")
        for older in range(version, own.version):
            document = own.migrations.get(older, dict)(document)
        return own.build(checked(document, own.schema))
    except DAMAGE as error:
        if isinstance(error, PuzzleError) and not isinstance(error, ArgumentError):
            raise
        raise PuzzleError("This file is damaged: its values do not fit together.") from error


def checked(value: object, schema: Any, place: str = "") -> Any:
    """Return the value as the schema has it. Fields that the schema lacks are passed over."""
    try:
        return msgspec.convert(value, schema)
    except msgspec.ValidationError as error:
        complaint, _, path = str(error).partition(" - at ")
        lacking = complaint.partition("missing required field ")[2]
        parts = (part.strip("`$.") for part in (place, path, lacking))
        raise PuzzleError(
            "This file is damaged: “{field}” is missing or has a wrong value.",
            field=".".join(filter(None, parts)),
        ) from error


def _parsed(text: str | bytes) -> Any:
    try:
        document = json.loads(text)
        json.dumps(document, ensure_ascii=False).encode()  # JSON can spell half a character
        return document
    except UnicodeError as error:
        raise PuzzleError(
            "This file is damaged, or in another encoding: it is not text in UTF-8 or UTF-16."
        ) from error
    except json.JSONDecodeError as error:
        if error.msg.startswith("Unterminated") or not error.doc[error.pos :].strip():
            raise PuzzleError("This file is damaged: it is cut short.") from error
        raise PuzzleError(
            "This file is damaged: it stops being JSON at line {n}.", n=error.lineno
        ) from error
    except (ValueError, RecursionError) as error:  # an endless number, or endless brackets
        raise PuzzleError("This file is damaged: its values do not fit together.") from error
