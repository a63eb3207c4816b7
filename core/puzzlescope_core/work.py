"""Long computations as generators, so that a caller can pace them or give them up."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")

Work = Generator[None, None, Result]
"""Yields wherever it is safe to pause, and returns its result."""


def finish(work: Generator[object, None, Result]) -> Result:
    """Run a computation to its end and give its result."""
    while True:
        try:
            next(work)
        except StopIteration as end:
            result: Result = end.value
            return result
