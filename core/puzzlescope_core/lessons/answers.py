"""What a learner has answered in one lesson."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

_MOST_ATTEMPTS = 50
LONGEST_GIVEN = 2000
GUESSES = 3
"""At a number. The last miss gives the answer away."""


class Result(StrEnum):
    FIRST_TRY = "first-try"
    LATER = "later"
    WRONG = "wrong"
    UNANSWERED = "unanswered"
    SHOWN = "shown"
    """The answer or our code was given away."""
    WRITTEN = "written"
    """Words for the teacher to read."""
    UNCHECKED = "unchecked"
    """The file does not hold enough to work the mark out again."""

    @property
    def is_right(self) -> bool:
        return self in (Result.FIRST_TRY, Result.LATER)


class Attempt(NamedTuple):
    given: str
    """The answer, the moves or the verdict, in short."""
    is_right: bool
    result: Result | None = None
    """Set if it is neither plainly right nor plainly wrong."""
    evidence: str = ""
    """What it takes to mark it again, if `given` is not enough."""


EARLIER_VERSION = "earlier version"
"""The evidence of an attempt that was carried over, and so may be at another question."""


@dataclass(frozen=True)
class Answers:
    lesson: str
    """Its title."""
    checksum: str
    """The lesson's, which tells two versions of one title apart."""
    attempts: Mapping[int, tuple[Attempt, ...]]
    """By the number of each stop that has a task."""
    code: Mapping[int, str] = field(default_factory=dict)
    """For each stop that asks for some: the code that passed or, until then, the latest."""
    learner: str = ""
    stop: int = 1
    """Where the learner has got to."""
    drafts: Mapping[int, str] = field(default_factory=dict)
    """What the editor was left with, where that came after the code that passed."""

    @property
    def results(self) -> dict[int, Result]:
        return {number: _result_of(attempts) for number, attempts in self.attempts.items()}

    @property
    def right(self) -> int:
        return sum(result.is_right for result in self.results.values())

    @property
    def first_try(self) -> int:
        return sum(result is Result.FIRST_TRY for result in self.results.values())

    @property
    def latest_code(self) -> dict[int, str]:
        return {**self.code, **self.drafts}

    def with_attempt(self, number: int, attempt: Attempt, code: str | None = None) -> "Answers":
        """`code` is what was run for it. Once a task is right, playing with it changes nothing."""
        if self.results[number].is_right:
            return self
        answers = self if code is None else self.with_code(number, code)
        earlier = self.attempts[number][
            : 0 if attempt.result is Result.WRITTEN else _MOST_ATTEMPTS - 1
        ]
        attempt = attempt._replace(given=attempt.given[:LONGEST_GIVEN])
        return replace(answers, attempts={**self.attempts, number: (*earlier, attempt)})

    def with_code(self, number: int, code: str) -> "Answers":
        if self.results[number].is_right:
            return replace(self, drafts={**self.drafts, number: code})
        return replace(self, code={**self.code, number: code})


def _result_of(attempts: tuple[Attempt, ...]) -> Result:
    """The first attempt that is not plainly wrong decides."""
    for number, attempt in enumerate(attempts):
        if attempt.result or attempt.is_right:
            return attempt.result or (Result.LATER if number else Result.FIRST_TRY)
    return Result.WRONG if attempts else Result.UNANSWERED
