"""Runs a learner's Hanoi, or takes what one printed, and reports on it."""

import ast
import builtins
import re
import sys
from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import chain

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.learner.hanoi.calling import Entry, Keyboard, entry_of
from puzzlescope_core.learner.hanoi.calls import Calls
from puzzlescope_core.learner.hanoi.judging import HanoiReport, report_on
from puzzlescope_core.learner.hanoi.towers import Towers
from puzzlescope_core.learner.limits import HANOI_SECONDS
from puzzlescope_core.learner.printed import PrintedLine
from puzzlescope_core.learner.record import Outcome, Record, Report, Verdict
from puzzlescope_core.learner.tracer import Tracer, parsed

_SIGN_OF_CODE = re.compile(r"^\s*(def|import|class)\s|\bprint\w*\s*[(\"']|#include|\bvoid\s", re.M)
_OUR_FAULT_PERHAPS = TypeError, ValueError, LookupError, AttributeError
"""What a right program may raise when it is given arguments or answers of the wrong kind."""


@dataclass(frozen=True)
class HanoiJob:
    source: str
    puzzle: Puzzle
    """Its discs go to `input()`, and to a function that nothing calls."""
    is_output: bool | None = None
    """Whether the source is what a program printed. With None, its look decides."""
    seconds: int = HANOI_SECONDS

    def report_only(self, verdict: Verdict | None) -> HanoiReport:
        return HanoiReport(verdict, puzzle=self.puzzle)

    def carry_out(self, send: Callable[[Report], None]) -> None:
        if self.is_output or (self.is_output is None and not _SIGN_OF_CODE.search(self.source)):
            report = self._read_output()
            if self.is_output or report.moves_printed or not re.search(r"[=(]", self.source):
                send(report)
                return
        tree = parsed(self.source)
        if isinstance(tree, Verdict):
            send(self.report_only(tree))
        else:
            _HanoiTracer(self, tree, send).run(tree)

    def _read_output(self) -> HanoiReport:
        """Each of its lines is an event, so that it is lit when its move is made."""
        printed = [line + "\n" for line in self.source.rstrip("\n").split("\n")]
        events, zeros = range(len(printed)), array("i", [0] * len(printed))
        lines = array("i", (event + 1 for event in events))
        record = Record(
            lines, zeros, zeros, [-1], [0], [len(printed)], [""], printed, array("i", events), [()]
        )
        return _judged(self.puzzle, record, Towers(self.puzzle, Calls(record, [()]), None), None)


def _judged(puzzle: Puzzle, record: Record, towers: Towers, fault: Verdict | None) -> HanoiReport:
    prints = list(map(PrintedLine, record.printed, record.printed_at))
    if choice := towers.choose(prints):
        remark = PuzzleError("This is one of the program's {towers} towers.", towers=choice.towers)
        return report_on(choice.played, record, fault, [remark] if choice.towers > 1 else [])
    if towers.doubt:
        words = towers.doubt
    elif any(map(str.strip, record.printed)):
        words = PuzzleError("No moves could be read in what was printed, so it is not judged.")
    else:
        words = PuzzleError("Nothing was printed, so there are no moves to play.")
    advice = PuzzleError("Print each move on a line, with its two pegs, such as: A -> C")
    verdict = fault or Verdict(Outcome.UNREADABLE, (words,) if towers.doubt else (words, advice))
    return HanoiReport(verdict, record, last_event=len(record) - 1, puzzle=puzzle)


class _HanoiTracer(Tracer):
    def __init__(self, job: HanoiJob, tree: ast.Module, send: Callable[[Report], None]) -> None:
        super().__init__(job.seconds)
        self._job, self._tree, self._send = job, tree, send
        self._keyboard = Keyboard(
            tree, job.puzzle.discs, lambda: self.lines[-1], lambda: self.end(None)
        )
        self._entry: Entry | None = None

    def furnish(self) -> None:
        super().furnish()
        self._keyboard.become_standard_input()
        vars(builtins)["input"] = self._input
        if re.search(r"argv|add_argument\(\s*['\"]\w", self._job.source):
            sys.argv.append(str(self._job.puzzle.discs))

    def after_top_level(self) -> None:
        entry = entry_of(self._tree, self._job.puzzle, self.functions)
        if entry and self.printed and self._judge(self.record(), None).moves_printed:
            return
        self._entry = entry
        names = vars(self.module)
        if entry and (entry.owner or entry.name) in names:
            function = (
                getattr(names[entry.owner](), entry.name) if entry.owner else names[entry.name]
            )
            prints = len(self.printed)
            result = function(*entry.arguments)
            if prints == len(self.printed) and isinstance(result, Iterable):
                for move in result.splitlines() if isinstance(result, str) else result:
                    print(move)

    def report(self, record: Record, fault: Verdict | None, is_preview: bool) -> None:
        report = self._judge(record, fault)
        if is_preview:
            report = replace(report, verdict=None, refused=None)
        elif report.verdict and (doubt := self._doubt(report.verdict)):
            report = replace(report, verdict=Verdict(Outcome.UNREADABLE, doubt), refused=None)
        self._send(report)

    def _input(self, prompt: object = "") -> str:
        """The prompt is left out, so that it is never taken for a move."""
        sys.stdout.flush()
        if self.printed and not self.printed[-1].endswith("\n"):
            self.printed[-1] += "\n"
        return self._keyboard.readline().rstrip("\n")

    def _judge(self, record: Record, fault: Verdict | None) -> HanoiReport:
        puzzle = self._job.puzzle
        has_size = self._entry and puzzle.discs in self._entry.arguments
        was_asked = has_size or str(puzzle.discs) in self._keyboard.answers
        values = [*vars(self.module).values(), *chain(*self.arguments[:2])]
        numbers = [value for value in values if type(value) is int]
        numbers += [len(value) for value in values if type(value) is list]
        calls = Calls(record, self.arguments)
        towers = Towers(puzzle, calls, puzzle.discs if was_asked else None, numbers)
        return replace(_judged(puzzle, record, towers, fault), size_places=calls.size_places())

    def _doubt(self, verdict: Verdict) -> tuple[PuzzleError, ...]:
        """A fault that may lie with what the program was given is not held against it."""
        is_odd_error = verdict.outcome is Outcome.ERROR and isinstance(
            self.error, _OUR_FAULT_PERHAPS
        )
        answers = self._keyboard.answers
        went_wrong = verdict.outcome in (Outcome.ILLEGAL, Outcome.UNFINISHED, Outcome.STOPPED)
        # Three different names are as good as any names that a person would type.
        names = " ".join(answers).split()[1:]
        are_names = len(set(names)) == len(names) == self._job.puzzle.pegs
        if self._keyboard.has_guessed and (is_odd_error or (went_wrong and not are_names)):
            words = PuzzleError(
                "The program asks for more than the number of discs, so it is not judged. "
                "Write the other answers into the code."
            )
            return (words,)
        is_our_fault = is_odd_error and not self._is_call_of_its_own_at_fault()
        if self._entry and (is_our_fault or (went_wrong and self._entry.has_guessed)):
            call = f"{self._entry.name}({', '.join(map(repr, self._entry.arguments))})"
            words = PuzzleError(
                "Nothing calls the function, so {call} was tried. If that is not how it is "
                "meant, add a call of your own.",
                call=call,
            )
            return words, *verdict.sentences
        return ()

    def _is_call_of_its_own_at_fault(self) -> bool:
        return "positional argument" in str(self.error) and len(self.functions) > 1
