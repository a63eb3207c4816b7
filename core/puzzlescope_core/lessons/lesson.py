"""A lesson, its stops and their tasks. A task that the solver can mark holds no answer."""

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


# The kinds of task that every puzzle has. Each adds one of its own, for playing by hand.
PREDICT, CODE = "predict", "code"
NUMBER, CHOICE, WORDS, FUNCTION = "number", "choice", "words", "function"
"""For these the teacher gives the answer. The solver has the others'."""

MOST_OPTIONS, MOST_CALLS = 6, 40


@dataclass(frozen=True)
class Task:
    kind: str
    number: str | None = None
    """What is to be predicted, if not the next step."""
    how_many: int = 0
    """Moves to make or pieces to lay, or the most steps that code may take. 0 sets no number."""
    hint: Text = field(default_factory=dict)
    """For a wrong answer."""
    why: Text = field(default_factory=dict)
    """For the right one."""
    mistakes: Mapping[str, Text] = field(default_factory=dict)
    """In place of the hint, by the wrong number or option, or by the verdict on the code."""
    answer: int | None = None
    """The right number, or that of the right option, from 1."""
    options: tuple[Text, ...] = ()
    is_recursive: bool = False
    """Whether the code must have a function that calls itself."""
    examples: Mapping[str, str] = field(default_factory=dict)
    """For a function: each call with its right result, the smallest first."""
    inner_results: Mapping[str, str] = field(default_factory=dict)
    """Those of the calls that the teacher's solution made, which tell where another goes wrong."""
    figures: Mapping[str, str] = field(default_factory=dict)
    """The texts of other figures that the code is tried on, by name."""

    @property
    def takes_number(self) -> bool:
        return self.kind == NUMBER or self.number is not None

    @property
    def runs_code(self) -> bool:
        return self.kind in (CODE, FUNCTION)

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
    earlier: tuple[str, ...] = ()
    """The checksums of earlier versions with the same stops, whose answers carry over."""

    @property
    def task_numbers(self) -> list[int]:
        """Of the stops that have a task, from 1."""
        return [number for number, stop in enumerate(self.stops, 1) if stop.task]

    def spliced(self, index: int, removed: int, *added: Stop) -> "Lesson":
        """With so many stops taken out at that index, and others put in."""
        return Lesson(self.title, (*self.stops[:index], *added, *self.stops[index + removed :]))


def tasks_for(state: State) -> list[Task]:
    """Return the kinds of task that can be set in that state."""
    questions, tasks = questions_about(state), list[Task]()
    if state.mode == "watch" and state.method == MY_CODE:
        tasks = [Task(CODE), Task(FUNCTION)]
    elif state.mode == "watch":
        tasks = [Task(PREDICT, number) for number in (None, *questions.numbers)]
    elif state.mode == "try" and questions.by_hand.can_be_set(state):
        tasks = [Task(questions.by_hand.kind, how_many=1), Task(questions.by_hand.kind)]
    return [*tasks, Task(NUMBER), Task(CHOICE), Task(WORDS)]
