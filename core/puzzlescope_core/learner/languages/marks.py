"""Reads a traced program's output, with the marks among it, into a record.

A mark is the byte 1E, a letter, a number, any values each after a 1D, and 1F:

c  a call of that function begins      l  that line is next
r  the running call returns            d  that function would go too deep
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from puzzlescope_core.learner import limits
from puzzlescope_core.learner.languages.inserting import Defined
from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.record import Record, Variables
from puzzlescope_core.learner.runs import Cut, Ending

_MARK = re.compile("\x1e([clrd])([0-9]{1,9})([^\x1e\x1f]*)\x1f")
_UNWINDING = re.compile("(?:\x1f0r\x1e)+")
"""The returns at a text's end, read backwards."""
_LONGEST_VALUE = 44


class Marked(NamedTuple):
    record: Record
    ending: Ending | None
    """Set if the marks tell of a limit."""


def read_marks(text: str, functions: Sequence[Defined], has_thrown: bool) -> Marked:
    """Raise a LookupError if they make no sense, since a program can print any."""
    if has_thrown and (unwinding := _UNWINDING.match(text[::-1])):
        text = text[: -len(unwinding[0])]
    lines, calls, numbers = [0], [0], [1]
    callers, firsts, lasts, defined = [-1], [0], [-1], [-1]
    snapshots: list[Variables | None] = [None, ()]
    known, open_calls = dict[tuple[int, str], int](), [[0, 0, 1]]  # each with its line and snapshot
    printed, printed_at, done, ending = [], [], 0, None

    def snapshot(function: int, values: str) -> int:
        if (function, values) not in known:
            known[function, values] = len(snapshots)
            names = (name for name, _ in functions[function].function.parameters)
            texts = (value[:_LONGEST_VALUE] or "…" for value in values.split("\x1d")[1:])
            snapshots.append(tuple(zip(names, texts, strict=False)))
        return known[function, values]

    for mark in _MARK.finditer(text):
        if mark.start() > done:
            printed.append(text[done : mark.start()])
            printed_at.append(len(lines) - 1)
        done, (kind, digits, values), running = mark.end(), mark.groups(), open_calls[-1]
        number = int(digits)
        if kind == "d" or len(lines) > limits.MOST_EVENTS:
            name = functions[number].function.name if kind == "d" else ""
            ending, done = (
                Ending(Cut.DEPTH if name else Cut.LINES, running[1] or None, name),
                len(text),
            )
            break
        if kind == "l":
            running[1:] = number, snapshot(defined[running[0]], values) if values else running[2]
        elif kind == "c":
            open_calls.append([len(callers), functions[number].line, snapshot(number, values)])
            callers.append(running[0])
            firsts.append(len(lines))
            lasts.append(-1)
            defined.append(number)
        else:
            lasts[open_calls.pop()[0]] = len(lines) - 1
        call, line, shown = open_calls[-1]
        lines.append(line)
        calls.append(call)
        numbers.append(shown)
    if rest := text[done:].partition("\x1e")[0]:
        printed.append(rest)
        printed_at.append(len(lines) - 1)
    names = ["", *(functions[number].function.name for number in defined[1:])]
    lasts = [len(lines) if last < 0 else last for last in lasts]
    record = Record(
        Column(lines),
        Column(calls),
        Column(numbers),
        Column(callers),
        Column(firsts),
        Column(lasts),
        names,
        printed,
        Column(printed_at),
        snapshots,
    )
    return Marked(record, ending)
