"""What a puzzle gives the player, and what the player gives the painters."""

from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar


class Numbered(Protocol):
    @property
    def number(self) -> int: ...


Step = TypeVar("Step", bound=Numbered)
Detail = TypeVar("Detail")


class Moment(NamedTuple, Generic[Step, Detail]):
    """A step, or one of the details that lead up to it, and how far it has got from 0 to 1."""

    step: Step
    detail: Detail | None = None
    progress: float = 1.0
    racing: bool = False
    """Steps are passing too quickly to be followed one by one."""
    by_line: bool = False
    """Lines are steps of their own, so a step must not tell what only the next lines find out."""


class Place(NamedTuple):
    """Where the code stands."""

    line: int | None
    depth: int
    """How many calls are open."""
    is_return: bool = False
    """The line is not beginning: a call that it made has come back."""


class Script(Generic[Step, Detail]):
    """A solver's run as numbered steps. Each step holds all that is needed to draw it."""

    start: Step
    """Step 0."""
    length: int | None = None
    """The last step's number, if it is known in advance."""
    surveyed = 0
    """Until the length is known: the last step that can be sought without playing on to it."""
    landmarks: Sequence[int] = ()
    """The steps that have a mark on the timeline."""
    line_kind: type | None = None
    """That of the details which are lines of code."""

    def steps(self, first: int) -> Iterator[Step | None]:
        """Steps from number `first` on, for the solver thread. A None is a place to pause."""
        raise NotImplementedError

    def stretch(self, numbers: range) -> Iterator[Step | None]:
        """The steps with those numbers, after the one that they start from."""
        for step in self.steps(numbers.start - 1):
            yield step
            if step is not None and step.number >= numbers.stop - 1:
                return

    def is_last(self, step: Step) -> bool:
        return step.number == self.length

    def details(self, step: Step) -> Sequence[Detail]:
        """The sub-steps between the step before and this one."""
        return ()

    def closing_details(self, last: Step) -> Sequence[Detail]:
        """Those that follow the last step."""
        return ()

    def place(self, step: Step, detail: Detail | None) -> Place | None:
        return None

    def last_step_of_call(self, step: Step, detail: Detail | None, depth: int) -> int | None:
        """Of the call that is open at that depth, or about to be. None if it is not known."""
        return None

    def seconds_to_hold(self, step: Step, speed: float) -> float:
        """Return how long the step stays on show, when it is played at that speed."""
        return 0

    def share_done(self, step: Step) -> float:
        """Estimate how much of the run lies behind, for as long as its length is not known."""
        return 0

    def step_near(self, share: float) -> int:
        """Return about the last step with no more than that share done, among those known."""
        return 0

    def on_first_reached(self, step: Step) -> None:
        """Playback has got further than ever before."""
