"""What a program printed, as the lines that a terminal would show."""

import re
from collections.abc import Sequence
from typing import NamedTuple

COLOUR = re.compile(r"\x1b\[[\d;]*[A-Za-z]")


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
