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


class Script(Generic[Step, Detail]):
    """A solver's run as numbered steps. Each step holds all that is needed to draw it."""

    start: Step
    """Step 0."""
    length: int | None = None
    """The last step's number, if it is known in advance."""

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

    def deserves_a_hold(self, step: Step) -> bool:
        return False

    def on_first_reached(self, step: Step) -> None:
        """Playback has got further than ever before."""
