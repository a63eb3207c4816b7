"""A question about the step that is about to be shown."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from puzzlescope.common.painting import Paint
from puzzlescope.playback.script import Moment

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
    moment: Moment[Any, Any] | None = None
    """For the code, the stack and the tree, if it is about a line on the way to the step."""
