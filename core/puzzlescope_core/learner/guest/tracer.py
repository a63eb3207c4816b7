"""Runs a program, and writes down each event of the program's own code."""

import ast
import builtins
import gc
import os
import random
import sys
import threading
import time
from bisect import bisect_left
from collections import ChainMap
from collections.abc import Callable, Mapping
from contextlib import suppress
from time import monotonic
from traceback import clear_frames
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

from puzzlescope_core.learner import limits
from puzzlescope_core.learner.guest import console
from puzzlescope_core.learner.guest.exceptions import ending_by
from puzzlescope_core.learner.guest.loops import Standstill, comprehension_lines, reassigned_names
from puzzlescope_core.learner.guest.modules import FILE_PREFIX, ModulesBeside
from puzzlescope_core.learner.guest.values import PLAIN, brief, is_data, whole_text
from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.record import Record, Variables
from puzzlescope_core.learner.runs import WINDOW_MODULES, Cut, Ending, Order, Run

FILE_NAME = "<my code>"

_IS_FUNCTION = 1  # a flag of code objects, which the body of a class lacks
_IS_GENERATOR = 32
_CALLS_WITH_VALUES = 5000
_EVENTS_BETWEEN_CHECKS = 128
_PREVIEW_AFTER = 0.08
_NOT_RECORDED = 0
_SNAPSHOTS_UNWATCHED = 1000
_CALLS_WITH_ARGUMENTS = 2000
"""So many calls have their arguments recorded, however many snapshots were taken before."""


class Tracer:
    """A puzzle's subclass says what to call, and adds its own facts to the run."""

    def __init__(self, order: Order, send: Callable[[Run], None]) -> None:
        self.order, self._send = order, send
        self.module = ModuleType("__main__")
        self.lines: list[int] = []
        self.calls: list[int] = []
        self.callers, self.functions = [-1], [""]
        self.printed: list[str] = []
        self.printed_at: list[int] = []
        self.builders: set[str] = set()
        self.look_at: Callable[[FrameType, Mapping[str, object], str], None] | None = None
        """Gets each event's frame, its variables, and its kind: call, line or return."""
        self.resizes = False
        """Whether each call is offered to `change_arguments`."""
        self._first_events, self._last_events = [0], [-1]
        self._returns: dict[int, str] = {}
        self._containers: dict[int, dict[str, int]] = {}
        self._call_keys: dict[int, str] = {}
        self._result: str | None = None
        self._snapshot_numbers: list[int] = []
        self._snapshots: list[Variables | None] = [None]
        self._known_snapshots: dict[object, int] = {}
        self._snapshots_left = limits.MOST_SNAPSHOTS if order.is_watched else _SNAPSHOTS_UNWATCHED
        self._open: list[tuple[int, Any, Any]] = [(0, None, None)]
        """Each open call with its frame, and with the frame whose line the editor shows for it."""
        self._names: dict[CodeType, str] = {}
        self._printed_bytes = self._last_check = 0
        self._raised: tuple[BaseException, int] | None = None
        self._owes_preview = order.is_watched and not order.example
        self._notes_arguments = order.is_watched

    def furnish(self, tree: ast.Module) -> None:
        """Make this Python look to the program like its own."""
        console.connect(self._take_output, self.next_line)
        sys.argv = ["my_code.py", *self.order.arguments]
        sys.modules["__main__"] = self.module
        sys.modules.update(dict.fromkeys(WINDOW_MODULES))  # type: ignore[arg-type]
        sys.meta_path.insert(0, ModulesBeside(self.order.modules))
        for name in self.order.modules:  # as in Python, they come before its own library
            sys.modules.pop(name, None)
        sys.setrecursionlimit(4 * limits.MOST_DEPTH)
        sys.setrecursionlimit = time.sleep = lambda _: None  # the stage sets the pace
        vars(builtins).update(exit=sys.exit, quit=sys.exit)
        vars(os).setdefault("system", lambda _: 1)  # confined, clearing the screen fails quietly
        random.seed(0)  # a run on another size must begin as this one does
        self.module.__file__ = "my_code.py"

    def next_line(self) -> str:
        """Return the next line of standard input, or nothing at its end."""
        return ""

    def after_top_level(self) -> None:
        """Call whatever the program only defines."""

    def change_arguments(self, function: str, frame: FrameType) -> Mapping[str, object] | None:
        """Carry out the order's resizing on a call. Return its variables if they were changed."""
        return None

    def describe(self, value: object) -> str | None:
        return None

    def key_of(self, value: object) -> str:
        """Return a text that only an equal argument has, or nothing if there is none."""
        is_plain = type(value) in PLAIN or (
            type(value) is tuple and PLAIN.issuperset(map(type, value))
        )
        return text if is_plain and "…" not in (text := brief(value, self.describe)) else ""

    def names_for_example(self) -> dict[str, object]:
        """Return what the order's example may use, beside the program's own names."""
        return {}

    def with_own_facts(self, run: Run) -> Run:
        return run

    @property
    def event(self) -> int:
        """The latest."""
        return max(len(self.lines) - 1, 0)

    @property
    def open_functions(self) -> list[str]:
        return [self.functions[call] for call, _, _ in self._open[1:]]

    def run(self) -> None:
        try:
            tree = ast.parse(self.order.source, FILE_NAME)
            code = compile(tree, FILE_NAME, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line, text = getattr(error, "lineno", None) or 1, getattr(error, "msg", str(error))
            self._send(Run(Ending(Cut.SYNTAX, line, text=text)))
            return
        self._comprehensions, self._standstill = comprehension_lines(tree), Standstill(tree)
        self._reassigned = reassigned_names(tree)
        self.furnish(tree)
        self._began = monotonic()
        gc.set_threshold(100_000)  # the record is many objects, and no garbage
        sys.settrace(self._on_call)
        try:
            with suppress(SystemExit):
                exec(code, vars(self.module))
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
            with suppress(SystemExit):
                if self.order.example:
                    self._call_keys.clear()
                    value = eval(self.order.example, vars(self.module), self.names_for_example())
                    self._result = whole_text(value, self.describe)
                else:
                    self.after_top_level()
        except BaseException as error:
            sys.settrace(None)
            if isinstance(error, MemoryError):  # make room for the record
                vars(self.module).clear()
                clear_frames(error.__traceback__)
            self._fail(error)
        else:
            self.end(None)

    def stop(self, cut: Cut, name: str = "") -> None:
        self.end(Ending(cut, (self.lines or [0])[-1] or None, name))

    def end(self, ending: Ending | None, events: int | None = None) -> None:
        """Send the run, cut to so many events. This never returns."""
        sys.settrace(None)
        with suppress(Exception):
            sys.stdout.flush()
        run = Run(ending, self._record(events), result=self._result, call_keys=self._call_keys)
        self._send(self.with_own_facts(run))

    def _take_output(self, text: str) -> None:
        self.printed.append(text)
        self.printed_at.append(self.event)
        self._printed_bytes += len(text)
        too_many = len(self.printed) > limits.MOST_PRINTS
        if too_many or self._printed_bytes > limits.MOST_PRINTED_BYTES:
            self.printed[-1] = text[:1000]
            self._printed_bytes = -sys.maxsize
            self.stop(Cut.OUTPUT)

    def _on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        code = frame.f_code
        is_in_editor = code.co_filename == FILE_NAME
        if not is_in_editor and not code.co_filename.startswith(FILE_PREFIX):
            return None
        if is_in_editor and code.co_name == "<module>":
            self._open[0] = 0, frame, frame
            return self._on_event
        if code not in self._names:
            self._names[code] = _name_of_function(frame)
        if not (name := self._names[code]):
            return None
        if len(self._open) > limits.MOST_DEPTH:
            self.stop(Cut.DEPTH, name)
        call, (caller, _, callers_place) = len(self.callers), self._open[-1]
        self.callers.append(caller)
        self.functions.append(name)
        self._first_events.append(len(self.lines))
        self._last_events.append(-1)
        self._open.append((call, frame, frame if is_in_editor else callers_place))
        self._snapshots_left += 2 * (call <= _CALLS_WITH_ARGUMENTS)
        self._on_event(frame, "call", None)
        if self._notes_arguments and call <= _CALLS_WITH_VALUES:
            self._note_arguments(call, name, frame.f_locals)
        if self.resizes and (changed := self.change_arguments(name, frame)):
            self._snapshot_numbers[-1] = self._new_snapshot(None, changed)
        return self._on_event

    def _note_arguments(self, call: int, function: str, arguments: Mapping[str, object]) -> None:
        for name, value in arguments.items():
            if isinstance(value, list | set | dict) and name not in self._reassigned.get(
                function, ()
            ):
                self._containers.setdefault(call, {})[name] = id(value)
        if self.order.example and all(keys := list(map(self.key_of, arguments.values()))):
            self._call_keys[call] = f"{function}({', '.join(keys)})"

    def _on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        """This runs for every line, so it is one flat function with a quick common path."""
        if event == "exception":
            if not self._raised or self._raised[0] is not value[1]:
                self._raised = value[1], len(self.lines)
            return None
        if event == "return":
            if len(self._open) == 1:
                self._open[0] = 0, None, None
                return None
            returned = self._open.pop()[0]
            self._last_events[returned] = len(self.lines) - 1
            if value is not None:
                self._note_return(returned, value, frame)
        call, running, place = self._open[-1]
        line = (place and place.f_lineno) or 0
        if line in self._comprehensions and event == "line" and self._goes_round(line, call):
            return None
        self.calls.append(call)
        self.lines.append(line)
        if running is None:  # the call was ours
            self._snapshot_numbers.append(_NOT_RECORDED)
            return None
        # Most lines find values that were seen before, which then cost one look-up.
        names = running.f_locals
        key = (id(running.f_code), *names.values()) if call else None
        try:
            number = self._known_snapshots.get(key)
        except Exception:  # a value has no hash
            number = None
        self._snapshot_numbers.append(number or self._new_snapshot(key, names))
        if self.look_at:
            self.look_at(running, names, event)
        if len(self.lines) > self._last_check + _EVENTS_BETWEEN_CHECKS:
            self._check(running, is_line=event == "line" and running is place)
        return None  # which keeps this function on the frame

    def _note_return(self, call: int, value: object, frame: FrameType) -> None:
        if type(value) is not int:
            self.builders.add(self.functions[call])
        only_yields = frame.f_code.co_flags & _IS_GENERATOR
        if self._notes_arguments and call <= _CALLS_WITH_VALUES and not only_yields:
            self._returns[call] = brief(value, self.describe)

    def _goes_round(self, line: int, call: int) -> bool:
        """Say whether a comprehension takes its next item. All of it counts as one line."""
        is_same_call = bool(self.calls) and self.calls[-1] == call
        return is_same_call and self.lines[-1] in self._comprehensions[line]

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

    def _check(self, frame: FrameType, is_line: bool) -> None:
        recent, self._last_check = self.lines[self._last_check :], len(self.lines)
        seconds = monotonic() - self._began
        if seconds > self.order.seconds:
            self.stop(Cut.TIME)
        if len(self.lines) > limits.MOST_EVENTS:
            self.stop(Cut.LINES)
        variables = ChainMap(frame.f_locals, frame.f_globals) if is_line else ChainMap()
        if self._standstill.is_reached(recent, variables):
            self.stop(Cut.STANDSTILL)
        if self._owes_preview and seconds > _PREVIEW_AFTER:
            self._owes_preview = False
            self._send(self.with_own_facts(Run(None, self._record(), is_preview=True)))

    def _fail(self, error: BaseException) -> None:
        line, trace = None, error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == FILE_NAME:
                line = trace.tb_lineno
            trace = trace.tb_next
        # What follows the raising is only the calls giving up, one after another.
        events = self._raised[1] if self._raised and self._raised[0] is error else None
        self.end(ending_by(error, line), events)

    def _record(self, events: int | None = None) -> Record:
        """Return the record of the first so many events, or of all."""
        if not (events := events or len(self.lines)):
            return Record()
        calls = bisect_left(self._first_events, events)
        lasts = (last if 0 <= last < events - 1 else events for last in self._last_events[:calls])
        return Record(
            Column(self.lines[:events]),
            Column(self.calls[:events]),
            Column(self._snapshot_numbers[:events]),
            Column(self.callers[:calls]),
            Column(self._first_events[:calls]),
            Column(lasts),
            self.functions[:calls],
            self.printed,
            Column(min(event, events - 1) for event in self.printed_at),
            self._snapshots,
            dict(self._returns),
            dict(self._containers),
        )


def _name_of_function(frame: FrameType) -> str:
    """Return nothing for code that is only part of a line, such as a class's body or a sort key."""
    code, name = frame.f_code, frame.f_code.co_name
    if name == "<lambda>":
        named = frame.f_globals.items()
        name = next(
            (n for n, one in named if type(one) is FunctionType and one.__code__ is code), ""
        )
    if not code.co_flags & _IS_FUNCTION or name[:1] in ("", "<") or name == "__annotate__":
        return ""
    return name if code.co_filename == FILE_NAME else f"{frame.f_globals['__name__']}.{name}"
