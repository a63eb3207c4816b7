"""Searches on one clock: step n of the race is step n of each."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, Protocol

from puzzlescope.playback.script import Script
from puzzlescope_core.tangram import Layout, Placement, Search

MOST_PLACEMENTS = 30_000


class RaceStep(Protocol):
    @property
    def number(self) -> int: ...
    @property
    def placed(self) -> int: ...
    @property
    def backtracks(self) -> int: ...
    @property
    def is_last(self) -> bool: ...


class Lane(NamedTuple):
    step: RaceStep
    layouts: int
    """Different ones: first-cavity reaches the same layout in many orders."""
    latest: Layout = ()

    @property
    def has_stopped(self) -> bool:
        return self.step.is_last or self.step.placed >= MOST_PLACEMENTS


class Heat(NamedTuple):
    number: int
    lanes: tuple[Lane, ...]


class RaceScript(Script[Heat, None]):
    def __init__(self, runners: Sequence[Callable[[], Iterator[Lane]]]) -> None:
        self._runners = runners
        self.start = Heat(0, tuple(next(runner()) for runner in runners))

    def steps(self, first: int) -> Iterator[Heat | None]:
        runners, heat = [runner() for runner in self._runners], self.start
        for runner in runners:
            next(runner)
        while True:
            yield heat if heat.number >= first else None
            if self.is_last(heat):
                return
            lanes = (next(run, lane) for run, lane in zip(runners, heat.lanes, strict=True))
            heat = Heat(heat.number + 1, tuple(lanes))

    def is_last(self, step: Heat) -> bool:
        return all(lane.has_stopped for lane in step.lanes)


def lanes_of(search: Search) -> Iterator[Lane]:
    found: set[frozenset[Placement]] = set()
    latest: Layout = ()
    for step in search.steps():
        if step.layout:
            latest = step.layout
            found.add(frozenset(step.layout))
        yield (lane := Lane(step, len(found), latest))
        if lane.has_stopped:
            return
