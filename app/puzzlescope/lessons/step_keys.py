"""The right answer to a stop's question about the next step."""

from puzzlescope.narration.still import StillOf
from puzzlescope_core import PuzzleError
from puzzlescope_core.classwork.answers import StepKey
from puzzlescope_core.lessons.lesson import Stop
from puzzlescope_core.work import Work


def step_key(still_of: StillOf, stop: Stop) -> Work[StepKey]:
    question = (yield from still_of(stop.opening, True)).question
    if question is None:
        raise PuzzleError("There is no question about this step.")
    right = next(place for place, answer in enumerate(question.answers) if not answer.objection)
    return StepKey([answer.text for answer in question.answers], right)
