"""A Hanoi solution as the player sees it, with the lines of its code as details."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from puzzlescope.playback.script import Moment, Place, Script
from puzzlescope_core.hanoi import Puzzle, Solution, solve
from puzzlescope_core.hanoi.recursive import Call, length
from puzzlescope_core.hanoi.solution import Step
from puzzlescope_core.hanoi.trace import Frame, Line, LineKind, line_of, lines_after, lines_before

HanoiMoment = Moment[Step, Line]

_MOVES_SAMPLED = 32


class HanoiScript(Script[Step, Line]):
    line_kind = Line

    def __init__(self, solution: Solution) -> None:
        self.solution = solution
        self.start = next(solution.steps())
        self.length = solution.length
        self.is_whole_tower = solution == solve(solution.puzzle, solution.method)

    @property
    def puzzle(self) -> Puzzle:
        return self.solution.puzzle

    @cached_property
    def beats_a_move(self) -> float:
        """Roughly, when each line is a beat."""
        steps = zip(range(_MOVES_SAMPLED), self.steps(self.solution.length // 3 + 1), strict=False)
        beats = [1 + len(self.details(step)) for _, step in steps] if self.length else [1]
        return sum(beats) / len(beats)

    def steps(self, first: int) -> Iterator[Step]:
        return self.solution.steps(first)

    def details(self, step: Step) -> Sequence[Line]:
        return lines_before(self.solution, step)

    def closing_details(self, last: Step) -> Sequence[Line]:
        return lines_after(self.solution, last)

    def place(self, step: Step, detail: Line | None) -> Place | None:
        line = detail or line_of(self.solution, step)
        return line and Place(line.number, len(line.frames), line.kind is LineKind.RETURNED)

    def last_step_of_call(self, step: Step, detail: Line | None, depth: int) -> int:
        line = detail or line_of(self.solution, step)
        frames = line.frames if line else ()
        if line and line.kind is LineKind.CALL and isinstance(line.action, Call):
            frames = *frames, Frame(line.action, line.done)
        if not 0 < depth <= len(frames):
            return step.number if depth else self.solution.length
        return frames[depth - 1].began + length(frames[depth - 1].call)

    def line_at(self, moment: HanoiMoment) -> Line | None:
        return moment.detail or line_of(self.solution, moment.step)

    def frames_at(self, moment: HanoiMoment) -> tuple[Frame, ...]:
        line = self.line_at(moment)
        return line.frames if line else ()
