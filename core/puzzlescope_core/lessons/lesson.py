"""A lesson, its stops and their tasks. A task holds no answer, since the solver marks it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from puzzlescope_core.hanoi.for_app import most_discs_guided
from puzzlescope_core.state import MY_CODE, State

MOST_STOPS = 200
LONGEST_TEXT = 1000

Text = Mapping[str, str]
"""The same words in one language or more, by its code."""


def in_language(text: Text, language: str) -> str:
    """Or in the first that it has."""
    return text.get(language) or next(iter(text.values()), "")


class Kind(StrEnum):
    PREDICT = "predict"
    MOVE = "move"
    LAY = "lay"
    CODE = "code"


class Quantity(StrEnum):
    """A number that a learner can be asked to predict."""

    ONE_MORE_DISC = "one-more-disc"
    OPEN_CALLS = "open-calls"
    FITS = "fits"
    PLACEMENTS = "placements"
    DEAD_ENDS = "dead-ends"
    LAYOUTS = "layouts"


@dataclass(frozen=True)
class Task:
    kind: Kind
    number: Quantity | None = None
    """What is to be predicted, if not the next step."""
    how_many: int = 0
    """Moves to make or pieces to lay. With 0, all that it takes."""
    hint: Text = field(default_factory=dict)
    """For a wrong answer."""
    why: Text = field(default_factory=dict)
    """For the right one."""
    mistakes: Mapping[str, Text] = field(default_factory=dict)
    """In place of the hint, by the wrong number or by the verdict on the code."""

    @property
    def asks_for_step(self) -> bool:
        return self.kind is Kind.PREDICT and self.number is None


@dataclass(frozen=True)
class Stop:
    state: State
    caption: Text
    task: Task | None = None
    points_at: str = ""
    """The name of a control."""

    @property
    def opening(self) -> State:
        """The state as its task needs it."""
        state, task = self.state, self.task
        if task and task.asks_for_step:
            switches = state.switches | {"predict"}
            return replace(state, beat=None, layout=None, is_searched=False, switches=switches)
        if task and task.kind is Kind.MOVE:  # the moves so far are not the learner's
            start = "".join("abcdef"[peg] for peg in reversed(state.positions[-1]))
            return replace(state, start=start, moves="")
        return state


@dataclass(frozen=True)
class Lesson:
    title: Text
    stops: tuple[Stop, ...]

    @property
    def task_numbers(self) -> list[int]:
        """Of the stops that have a task, from 1."""
        return [number for number, stop in enumerate(self.stops, 1) if stop.task]

    def spliced(self, index: int, removed: int, *added: Stop) -> "Lesson":
        """With so many stops taken out at that index, and others put in."""
        return replace(self, stops=(*self.stops[:index], *added, *self.stops[index + removed :]))


def tasks_for(state: State) -> list[Task]:
    """The kinds of task that the solver can mark in that state."""
    if state.mode == "watch" and state.method == MY_CODE:
        return [Task(Kind.CODE)]
    if state.mode == "watch":
        numbers = [Quantity.FITS, Quantity.PLACEMENTS, Quantity.DEAD_ENDS, Quantity.LAYOUTS]
        if state.tab == "hanoi":
            numbers = [Quantity.ONE_MORE_DISC, Quantity.OPEN_CALLS]
        return [Task(Kind.PREDICT, number) for number in (None, *numbers)]
    if state.mode == "try" and state.tab == "tangram":
        return [Task(Kind.LAY, how_many=1), Task(Kind.LAY)]
    if state.mode == "try" and state.discs <= most_discs_guided(state.hanoi):
        is_won = state.positions[-1] == state.hanoi.goal
        return [] if is_won else [Task(Kind.MOVE, how_many=1), Task(Kind.MOVE)]
    return []
