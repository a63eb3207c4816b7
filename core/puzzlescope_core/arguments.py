"""Checks of what a program passes to the public API, so that a mistake is named at the door."""

from enum import Enum
from numbers import Real
from reprlib import repr as brief
from types import UnionType
from typing import TypeVar, cast

from puzzlescope_core.errors import PuzzleError

Member = TypeVar("Member", bound=Enum)


class ArgumentError(PuzzleError, TypeError):
    """Only programmers meet these, so they are never translated."""

    def __init__(self, name: str, wanted: str, value: object) -> None:
        given = brief(value)
        super().__init__("{name} must be {what}, not {given}.", name=name, what=wanted, given=given)


def require(name: str, value: object, kind: type | UnionType, wanted: str = "") -> None:
    if not isinstance(value, kind):
        raise ArgumentError(name, wanted or f"a {getattr(kind, '__name__', kind)}", value)


def whole_number(name: str, value: object) -> int:
    if isinstance(value, Real) and value % 1 == 0:
        return int(cast(float, value))
    raise ArgumentError(name, "a whole number", value)


def member(name: str, value: object, choices: type[Member]) -> Member:
    """A member of the enum, given as itself or by its value."""
    try:
        return choices(value)
    except ValueError:
        values = ", ".join(repr(choice.value) for choice in choices)
        raise ArgumentError(name, f"one of {values}", value) from None
