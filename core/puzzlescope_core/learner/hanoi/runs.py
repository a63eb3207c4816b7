"""The order for one run of a Tower of Hanoi, and the facts that come back from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzlescope_core.learner.record import are_below
from puzzlescope_core.learner.runs import Order, Run


class Resize(NamedTuple):
    """Gives another number to the outermost calls of a function that get the old one."""

    function: str
    parameter: str
    old: int
    new: int
    old_discs: int
    """A list that holds this tower is given as many discs more as the call is."""


class Prompt(NamedTuple):
    """A question that the program asked. The last one may have had no answer."""

    event: int
    text: str


class Transfer(NamedTuple):
    """An item that has passed from one list to another. Lists are known by their numbers."""

    event: int
    item: str
    source: int
    target: int
    lead: int
    """How many more items the source had than the target."""


@dataclass(frozen=True)
class HanoiOrder(Order):
    tracer: str = "puzzlescope_core.learner.hanoi.tracer"
    answers: Sequence[str] = ()
    call: str = ""
    """An expression to evaluate once the program has ended."""
    resize: Resize | None = None


@dataclass(frozen=True)
class HanoiRun(Run):
    prompts: Sequence[Prompt] = ()
    transfers: Sequence[Transfer] = ()
    list_names: Sequence[str] = ()
    builders: Sequence[str] = ()
    """The functions that returned more than a number, such as a list of moves."""
    may_keep_discs: bool = False
    """Whether it may hold the towers in something that resizing leaves at the old size."""

    def is_consistent(self) -> bool:
        events = [one.event for one in self.transfers] + [one.event for one in self.prompts]
        lists = [number for one in self.transfers for number in (one.source, one.target)]
        return (
            super().is_consistent()
            and are_below(events, len(self.record))
            and are_below(lists, len(self.list_names))
        )
