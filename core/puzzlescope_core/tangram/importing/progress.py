"""Work that tells how far it has got."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")

Measured = Generator[float | None, None, Result]
"""Yields wherever it is safe to pause, now and then with the share of it that is done."""


def spanning(start: float, end: float, work: Measured[Result]) -> Measured[Result]:
    """The work as that stretch of a longer one."""
    yield start
    while True:
        try:
            share = next(work)
        except StopIteration as stop:
            result: Result = stop.value
            return result
        yield None if share is None else start + share * (end - start)
