"""A lesson, its stops and their tasks. A task holds no answer, since the solver marks it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from puzzlescope_core.lessons.questions import questions_about
from puzzlescope_core.state import MY_CODE, State

MOST_STOPS = 200
LONGEST_TEXT = 1000

Text = Mapping[str, str]
"""The same words in one language or more, by its code."""


def in_language(text: Text, language: str) -> str:
    """Or in the first that it has."""
    return text.get(language) or next(iter(text.values()), "")


PREDICT, CODE = "predict", "code"
"""The kinds of task that every puzzle has. Each adds one of its own, for playing by hand."""


@dataclass(frozen=True)
class Task:
    kind: str
    number: str | None = None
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
        return self.kind == PREDICT and self.number is None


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
            return replace(state.at_its_step(), switches=switches)
        if task and task.kind == (by_hand := questions_about(state).by_hand).kind:
            return by_hand.opening(state)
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
    """Return the kinds of task that the solver can mark in that state."""
    numbers, by_hand = questions_about(state)
    if state.mode == "watch" and state.method == MY_CODE:
        return [Task(CODE)]
    if state.mode == "watch":
        return [Task(PREDICT, number) for number in (None, *numbers)]
    if state.mode == "try" and by_hand.can_be_set(state):
        return [Task(by_hand.kind, how_many=1), Task(by_hand.kind)]
    return []
