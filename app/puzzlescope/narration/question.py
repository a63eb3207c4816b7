"""A question about the step that is about to be shown."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlescope.common.painting import Paint

MOST_ANSWERS = 4


class Answer(NamedTuple):
    text: str
    objection: str = ""
    """Why it is wrong. The right answer has none."""
    picture: Paint | None = None
    evidence: Paint | None = None
    """For the stage, once this wrong answer is given."""


class Question(NamedTuple):
    text: str
    answers: Sequence[Answer]
    scene: Paint | None = None
    """For the stage, while the question is open."""
