"""Runs a program in the child, and writes down each event of the program's own code."""

import ast
import builtins
import gc
import io
import sys
import threading
import time
from array import array
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from types import FrameType, ModuleType
from typing import Any

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner import limits
from puzzlescope_core.learner.faults import WINDOW_MODULES, exception_verdict, syntax_verdict
from puzzlescope_core.learner.record import Outcome, Record, Variables, Verdict
from puzzlescope_core.learner.values import PLAIN, brief, is_data

FILE_NAME = "<my code>"

_IS_FUNCTION = 1  # a flag of code objects, which the body of a class lacks
_EVENTS_BETWEEN_CHECKS = 128
_PREVIEW_AFTER = 0.08
_NOT_RECORDED = 0


def parsed(source: str) -> ast.Module | Verdict:
    """The program's tree, or why Python cannot run it."""
    try:
        tree = ast.parse(source, FILE_NAME)
        compile(tree, FILE_NAME, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return syntax_verdict(error, source)
    return tree


class Tracer:
    """A puzzle's subclass says what to call, and makes the reports."""

    def __init__(self, seconds: int) -> None:
        self.module = ModuleType("__main__")
        self.lines: list[int] = []
        self.calls: list[int] = []
        self.callers, self.functions = [-1], [""]
        self.arguments: list[tuple[object, ...]] = [()]
        """By call, as it got them."""
        self.printed: list[str] = []
        self.printed_at: list[int] = []
        self.error: BaseException | None = None
        self.look_at: Callable[[Mapping[str, object], bool], None] | None = None
        """Gets each event's variables, and whether the event is a line."""
        self._first_events, self._last_events = [0], [-1]
        self._snapshot_numbers: list[int] = []
        self._snapshots: list[Variables | None] = [None]
        self._known_snapshots: dict[object, int] = {}
        self._snapshots_left = limits.MOST_SNAPSHOTS
        self._open: list[tuple[int, FrameType | None]] = [(0, None)]
        self._printed_bytes = self._next_check = 0
        self._raised: tuple[BaseException, int] | None = None
        self._still: tuple[object, int] = None, 0  # a state, and the event since which it holds
        self._seconds = seconds
        self._has_previewed = False

    def after_top_level(self) -> None:
        """Call whatever the program only defines."""

    def report(self, record: Record, fault: Verdict | None, is_preview: bool) -> None:
        """Send a report. The fault is what cut the run short, if anything did."""
        raise NotImplementedError

    def describe(self, value: object) -> str | None:
        return None

    def run(self, tree: ast.Module) -> None:
        self.furnish()
        self._began = time.process_time(), time.monotonic()
        reserve = bytes(32 << 20)  # to judge with, after a program that took all the memory
        gc.set_threshold(100_000)  # the record is many objects, and no garbage
        sys.settrace(self._on_call)
        try:
            with suppress(SystemExit):
                exec(compile(tree, FILE_NAME, "exec", dont_inherit=True), vars(self.module))
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
            with suppress(SystemExit):
                self.after_top_level()
        except BaseException as error:
            sys.settrace(None)
            del reserve
            self._fail(error)
        else:
            self.end(None)

    def end(self, fault: Verdict | None, events: int | None = None) -> None:
        """It never comes back, so that no `except` of the program's can hold it up."""
        sys.settrace(None)
        with suppress(Exception):
            self._stream.flush()
        self.report(self.record(events), fault, is_preview=False)

    def write(self, text: str) -> None:
        self.printed.append(text)
        self.printed_at.append(max(len(self.lines) - 1, 0))
        self._printed_bytes += len(text)
        too_many = len(self.printed) > limits.MOST_PRINTS
        if too_many or self._printed_bytes > limits.MOST_PRINTED_BYTES:
            self.printed[-1] = text[:1000]
            self._printed_bytes = -sys.maxsize
            self._stop(
                PuzzleError(
                    "The program was stopped at line {line}, for it prints too much. "
                    "Is there an endless loop, or is the puzzle too large?",
                    line=self.lines[-1],
                )
            )

    def furnish(self) -> None:
        self._stream = io.TextIOWrapper(_Sink(self.write), "utf-8", "replace", "\n", True)
        sys.stdout = sys.stderr = self._stream
        sys.stdin = io.StringIO()
        sys.argv = [FILE_NAME]
        sys.modules["__main__"] = self.module
        sys.modules.update(dict.fromkeys(WINDOW_MODULES))  # type: ignore[arg-type]
        sys.setrecursionlimit(4 * limits.MOST_DEPTH)
        sys.setrecursionlimit = time.sleep = lambda _: None  # the stage sets the pace
        vars(builtins).update(print=partial(print, flush=True), exit=sys.exit, quit=sys.exit)
        self.module.__file__ = "my_code.py"

    def _on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = frame.f_code
        if code.co_filename != FILE_NAME:
            return None
        if code.co_name == "<module>":
            self._open[0] = 0, frame
            return self._on_event
        if not code.co_flags & _IS_FUNCTION or code.co_name[0] == "<":
            return None  # the body of a class, a comprehension or a lambda is part of its line
        if len(self._open) > limits.MOST_DEPTH:
            self._stop(
                PuzzleError(
                    "Line {line} calls {name} again, with {most} calls open and none returning. "
                    "Is the base case missing, or never reached?",
                    line=self.lines[-1],
                    name=code.co_name,
                    most=f"{limits.MOST_DEPTH:,}",
                )
            )
        call = len(self.callers)
        self.callers.append(self._open[-1][0])
        self.functions.append(code.co_name)
        self.arguments.append(tuple(frame.f_locals.values()))
        self._first_events.append(len(self.lines))
        self._last_events.append(-1)
        self._open.append((call, frame))
        self._on_event(frame, "call", None)
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        """This runs for every line, so it is one flat function with a quick common path."""
        if event == "exception":
            if not self._raised or self._raised[0] is not value[1]:
                self._raised = value[1], len(self.lines)
            return None
        if event == "return":
            if len(self._open) == 1:
                self._open[0] = 0, None
                return None
            self._last_events[self._open.pop()[0]] = len(self.lines) - 1
        call, running = self._open[-1]
        self.calls.append(call)
        if running is None:  # the call was ours
            self.lines.append(0)
            self._snapshot_numbers.append(_NOT_RECORDED)
            return None
        self.lines.append(running.f_lineno or 0)
        # Most lines find values that were seen before, which then cost one look-up.
        names = running.f_locals
        key = (id(running.f_code), *names.values()) if call else None
        try:
            number = self._known_snapshots.get(key)
        except Exception:  # a value has no hash
            number = None
        self._snapshot_numbers.append(number or self._new_snapshot(key, names))
        if self.look_at:
            self.look_at(names, event == "line")
        if len(self.lines) > self._next_check:
            self._check()
        return None  # which keeps this function on the frame

    def _new_snapshot(self, key: tuple[object, ...] | None, names: Mapping[str, object]) -> int:
        if not self._snapshots_left:
            return _NOT_RECORDED
        self._snapshots_left -= 1
        shown = tuple(
            (name, brief(value, self.describe))
            for name, value in list(names.items())
            if is_data(name, value)
        )
        is_lasting = key and PLAIN.issuperset(map(type, key))
        number = self._known_snapshots.setdefault(
            key if is_lasting else shown, len(self._snapshots)
        )
        if number == len(self._snapshots):
            self._snapshots.append(shown)
        return number

    def _check(self) -> None:
        self._next_check = len(self.lines) + _EVENTS_BETWEEN_CHECKS
        worked, waited = time.process_time() - self._began[0], time.monotonic() - self._began[1]
        if max(worked, waited / 2) > self._seconds:
            self._stop(
                PuzzleError(
                    "The program was stopped at line {line}, still running after {seconds} "
                    "seconds. Is there an endless loop, or is the puzzle too large?",
                    line=self.lines[-1],
                    seconds=self._seconds,
                )
            )
        if len(self.lines) > limits.MOST_EVENTS:
            self._stop(
                PuzzleError(
                    "The program was stopped at line {line}, still running after {lines} lines. "
                    "Is there an endless loop, or is the puzzle too large?",
                    line=self.lines[-1],
                    lines=f"{limits.MOST_EVENTS:,}",
                )
            )
        if self._stands_still():
            self._stop(
                PuzzleError(
                    "The program was stopped at line {line}, in a loop in which no variable "
                    "changes. What is to end it?",
                    line=self.lines[-1],
                )
            )
        if waited > _PREVIEW_AFTER and not self._has_previewed:
            self._has_previewed = True
            self.report(self.record(), None, is_preview=True)

    def _stands_still(self) -> bool:
        recent = self._snapshot_numbers[-_EVENTS_BETWEEN_CHECKS - 1 :]
        state = recent[0], len(self.callers), len(self.printed)
        if state != self._still[0] or recent.count(recent[0]) < len(recent) or not recent[0]:
            self._still = state, len(self.lines)
        return len(self.lines) - self._still[1] > limits.MOST_EVENTS_WITH_NO_CHANGE

    def _stop(self, why: PuzzleError) -> None:
        self.end(Verdict(Outcome.STOPPED, (why,), self.lines[-1]))

    def _fail(self, error: BaseException) -> None:
        self.error, line, trace = error, None, error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == FILE_NAME:
                line = trace.tb_lineno
            trace = trace.tb_next
        # What follows the raising is only the calls giving up, one after another.
        events = self._raised[1] if self._raised and self._raised[0] is error else None
        self.end(exception_verdict(error, line), events)

    def record(self, events: int | None = None) -> Record:
        """Of the first so many events, or of all."""
        events = events or len(self.lines)
        calls = sum(first < events for first in self._first_events)
        lasts = (last if 0 <= last < events - 1 else events for last in self._last_events[:calls])
        return Record(
            array("i", self.lines[:events]),
            array("i", self.calls[:events]),
            array("i", self._snapshot_numbers[:events]),
            array("i", self.callers[:calls]),
            array("i", self._first_events[:calls]),
            array("i", lasts),
            self.functions[:calls],
            list(self.printed),
            array("i", (min(event, events - 1) for event in self.printed_at)),
            self._snapshots,
        )


class _Sink(io.BytesIO):
    def __init__(self, take: Callable[[str], None]) -> None:
        self._take = take

    def write(self, data: Any) -> int:
        self._take(str(data, "utf-8", "replace"))
        return len(data)

    def close(self) -> None:
        """A program may wrap standard output anew, and drop the old wrapper."""
