"""What a puzzle offers for lessons to ask. Its own `questions.py` fills this in."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from puzzlescope_core.lessons.answers import Attempt
from puzzlescope_core.puzzles import own_module
from puzzlescope_core.state import State
from puzzlescope_core.work import Work


class Quantity(NamedTuple):
    """A number that a learner can be asked to predict."""

    title: str
    value_in: Callable[[Any], Work[int]]
    """Works it out for a state, or raises a PuzzleError where that would take too long."""


class HandTasks(NamedTuple):
    """The two tasks for Try: to take one step, and to finish."""

    title_of_one_step: str
    title_of_all: str
    kind: str
    """Their name in a lesson file."""
    is_right: Callable[[Any, int, Attempt], Work[bool | None]]
    """Marks an attempt again, given the state and how many steps were asked. None if it cannot."""
    can_be_set: Callable[[Any], bool] = lambda state: True
    opening: Callable[[Any], State] = lambda state: state
    """Gives the state as such a task needs it."""


class Questions(NamedTuple):
    numbers: Mapping[str, Quantity]
    """By their names in a lesson file."""
    by_hand: HandTasks


def questions_about(state: State) -> Questions:
    questions: Questions = own_module("puzzlescope_core", state.tab, "questions").QUESTIONS
    return questions
