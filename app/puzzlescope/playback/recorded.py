"""A learner's run as the player sees it. Its events are the details, and its end is a step."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from puzzlescope.playback.script import Moment, Place, Script
from puzzlescope_core.learner.report import Outcome, Report

Reported = TypeVar("Reported", bound=Report)

_MOST_LINES_AT_EACH_END = 1500  # of a stretch with no step, such as an endless loop


class RunStep(NamedTuple):
    number: int
    event: int
    """The one that makes it, or -1 if there is none."""


class Event(NamedTuple):
    number: int


RunMoment = Moment[RunStep, Event]


class RecordedScript(Script[RunStep, Event], Generic[Reported]):
    line_kind = Event
    length: int

    def __init__(self, report: Reported) -> None:
        self.report, self.record = report, report.record
        self.start = RunStep(0, -1)
        self.deeds = len(report.step_events)
        """How many steps move a disc or a piece."""
        self.length = self.deeds + (1 if report.verdict else 0)

    @property
    def is_faulty(self) -> bool:
        return bool(self.report.verdict and self.report.verdict.outcome is not Outcome.SOLVED)

    def is_end(self, step: RunStep) -> bool:
        return step.number > self.deeds

    def step(self, number: int) -> RunStep:
        if number > self.deeds:
            return RunStep(number, self.report.last_event)
        return RunStep(number, self.report.step_events[number - 1]) if number else self.start

    def steps(self, first: int) -> Iterator[RunStep]:
        return map(self.step, range(first, self.length + 1))

    def details(self, step: RunStep) -> Sequence[Event]:
        if not step.number:
            return ()
        stop = step.event + 1 if self._is_over(step) else step.event
        events: Sequence[int] = range(self.step(step.number - 1).event + 1, stop)
        if len(events) > 2 * (most := _MOST_LINES_AT_EACH_END):
            events = [*events[:most], *events[-most:]]
        return [Event(event) for event in events if self.record.lines[event]]

    def event_at(self, step: RunStep, detail: Event | None) -> int | None:
        """None before the run, and after one that came to its own end."""
        if detail:
            return detail.number
        return None if step.event < 0 or self._is_over(step) else step.event

    def step_of(self, event: int) -> int:
        """The number of the first step that comes with that event or after it."""
        return min(bisect_left(self.report.step_events, event) + 1, self.length)

    def place(self, step: RunStep, detail: Event | None) -> Place | None:
        if (event := self.event_at(step, detail)) is None:
            return None
        record = self.record
        is_return = detail is not None and record.returned_call(event) is not None
        return Place(record.lines[event], len(record.open_calls(event)), is_return)

    def last_step_of_call(self, step: RunStep, detail: Event | None, depth: int) -> int:
        record, event = self.record, self.event_at(step, detail)
        if event is None or not depth:
            return self.length
        is_calling = event + 1 < len(record) and record.begins_call(event + 1)
        calls = record.open_calls(event + 1 if is_calling else event)
        if depth > len(calls):
            return step.number
        return bisect_right(self.report.step_events, record.last_events[calls[depth - 1]])

    def _is_over(self, step: RunStep) -> bool:
        verdict = self.report.verdict
        return self.is_end(step) and verdict is not None and verdict.line is None
