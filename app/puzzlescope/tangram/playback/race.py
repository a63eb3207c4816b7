"""All three strategies on one clock: step n of the race is step n of each."""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlescope.playback.script import Script
from puzzlescope_core.tangram import Figure, Layout, Placement, Search, Step, Strategy

MOST_PLACEMENTS = 30_000


class Lane(NamedTuple):
    step: Step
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
    def __init__(self, figure: Figure) -> None:
        self.searches = [Search(figure, strategy) for strategy in Strategy]
        self.start = Heat(0, tuple(next(_lanes(search)) for search in self.searches))

    def steps(self, first: int) -> Iterator[Heat | None]:
        runners, heat = [_lanes(search) for search in self.searches], self.start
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


def _lanes(search: Search) -> Iterator[Lane]:
    found: set[frozenset[Placement]] = set()
    latest: Layout = ()
    for step in search.steps():
        if step.layout:
            latest = step.layout
            found.add(frozenset(step.layout))
        yield (lane := Lane(step, len(found), latest))
        if lane.has_stopped:
            return
