"""What a program printed, as the lines that a terminal would show."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.record import Record

COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")
_LINES_WITH_PROMPTS = 5
_PROMPT = re.compile(r"\A(.*[?？]|(enter|how many|number of|请输入)[^:：]*[:：])(?=\s*\S)", re.I)


class PrintedLine(NamedTuple):
    text: str
    event: int
    """The one that printed it, or its end."""


def whole_lines(prints: Sequence[PrintedLine]) -> list[PrintedLine]:
    lines, begun = [], ""
    for text, event in prints:
        if not begun and text[:-1].isprintable() and text.endswith("\n"):  # as most are
            lines.append(PrintedLine(text[:-1], event))
            continue
        *ended, begun = (begun + COLOUR.sub("", text)).split("\n")
        lines += [PrintedLine(one, event) for one in ended]
    return [*lines, PrintedLine(begun, prints[-1].event)] if begun else lines


def record_of_output(text: str, has_lines: bool) -> Record:
    """Make each line an event. With `has_lines` the text is in the editor, and is lit there."""
    printed = [line + "\n" for line in text.rstrip("\n").split("\n")]
    # An answer that comes through a pipe leaves its prompt on the line of the first move.
    printed[:_LINES_WITH_PROMPTS] = (
        _PROMPT.sub("\\1\n", one) for one in printed[:_LINES_WITH_PROMPTS]
    )
    events, zeros = range(len(printed)), Column([0] * len(printed))
    calls = Column([-1]), Column([0]), Column([len(printed)]), [""]
    lines = Column(event + 1 for event in events) if has_lines else zeros
    return Record(lines, zeros, zeros, *calls, printed, Column(events), [()])
