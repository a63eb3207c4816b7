"""Finds the moves in a program's output by one format. docs/my-code.md has the notation."""

import re
from bisect import bisect_left
from collections.abc import Collection, Sequence
from itertools import accumulate
from unicodedata import normalize

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.hanoi.actions import Action
from puzzlescope_core.learner.printed import COLOUR

FROM, TO, DISC, NUMBER, ANY, OR = "{from}", "{to}", "{disc}", "{number}", "{any}", "{or}"
LINE_BREAK = r"\n"

UNSPACED = "\u0e00-\u0e7f\u2e80-\u9fff\uac00-\ud7af"
"""Scripts that join a name to the next word."""
INDENT = r"[-|.>*=+_~#·•│├└─ \t]*"
NUMERAL = r"\d{1,3}(?:,\d{3})+(?!\d)|(?:(?<=\w )-)?\d+(?:st|nd|rd|th)?"

_LONGEST_FORMAT = 2000
_GAP = re.compile(r"(\{(?:from|to|disc|number|any)\})")
_TOKEN = re.compile(r" *(\\n|\n) *| *([^\w\s]) *|(\s+)|(\w)")
_SPACED = rf"[^\W{UNSPACED}]"
_WORD = rf"{_SPACED}{{1,30}}?|[{UNSPACED}]{{1,8}}?"
_WORD_END = rf"(?:(?<={_SPACED})(?!{_SPACED})|(?<!{_SPACED})(?![{UNSPACED}]))"
_ODD_SPACE = re.compile(r"[^\S\n\t ]")
_NO_WIDTH = re.compile("[\\u200b-\\u200f\\u2060\\ufeff]")
_LINE_BETWEEN = re.compile(r"\n.*\n")


class Output:
    """All that a run printed as one text, with the event behind each part of it."""

    def __init__(self, printed: Sequence[str], events: Sequence[int]) -> None:
        self.prints = list(map(_as_it_looks, printed))
        self.text = "".join(self.prints)
        self.events, self._ends = events, list(accumulate(map(len, self.prints)))

    def event_before(self, place: int) -> int:
        """Return the event that printed the character before that place."""
        return self.events[bisect_left(self._ends, place)]


class Format:
    def __init__(self, text: str, names: Collection[str] = ()) -> None:
        """A peg's name is one word, or one of `names`, which may have spaces or signs in them."""
        self.text, wordings = text, text.split(OR)
        for wording in wordings:
            is_whole = wording.count(FROM) == wording.count(TO) == 1 >= wording.count(DISC)
            if not is_whole or len(text) > _LONGEST_FORMAT:
                raise PuzzleError(
                    "A format names each peg once, as in: {example}",
                    example=f"Move disc {DISC} from {FROM} to {TO}",
                )
        name = "|".join([*map(re.escape, sorted(names, key=len, reverse=True)), _WORD])
        patterns = (_pattern(wording, number, name) for number, wording in enumerate(wordings))
        self._pattern = re.compile("|".join(patterns), re.MULTILINE)
        self._has_disc = [DISC in wording for wording in wordings]

    def count_in(self, text: str) -> int:
        return sum(1 for _ in self._pattern.finditer(text))

    def read(self, output: Output) -> list[Action]:
        actions, end = [], 0
        for match in self._pattern.finditer(output.text):
            number = str(match.lastgroup)[1:]
            source, target = match.group(f"f{number}", f"t{number}")
            disc = match[f"d{number}"] if self._has_disc[int(number)] else None
            gap = _LINE_BETWEEN.search(output.text, end, match.start())
            end = match.end()
            actions.append(Action(source, target, disc, output.event_before(end), bool(gap)))
        return actions


def _as_it_looks(printed: str) -> str:
    """Drop colours and what has no width, and make every kind of space the plain one."""
    if not printed.isascii():
        printed = _ODD_SPACE.sub(" ", _NO_WIDTH.sub("", normalize("NFC", printed)))
    return (COLOUR.sub("", printed) if "\x1b" in printed else printed).replace("\r", " ")


def _pattern(wording: str, number: int, name: str) -> str:
    body = wording.removeprefix("^").removesuffix("$").strip()
    if FROM + TO in body or TO + FROM in body:
        name = r"\w"  # nothing else would tell where the first name ends
    gaps = {
        FROM: f"(?P<f{number}>{name})",
        TO: f"(?P<t{number}>{name})",
        DISC: f"(?P<d{number}>(?<![^\\s])-\\d+(?:st|nd|rd|th)?|{_WORD})",
        NUMBER: f"(?:{NUMERAL})",
        ANY: ".{0,80}?",
    }
    parts = _GAP.split(body)
    pattern = "".join(
        gaps[part] if place % 2 else _literal(part) for place, part in enumerate(parts)
    )
    start = f"^{INDENT}" if wording.startswith("^") else "" if parts[0] else f"(?<!{_SPACED})"
    end = r"(?=[ \t]*$)" if wording.endswith("$") else "" if parts[-1] else _WORD_END
    return start + pattern + end


def _literal(text: str) -> str:
    """Match the text in any case, and with any padding around its signs."""
    pattern = ""
    for line_break, sign, space, letter in _TOKEN.findall(text):
        if line_break:
            pattern += rf"[ \t]*\n{INDENT}"
        elif sign:
            pattern += rf"[ \t]*+{re.escape(sign)}[ \t]*+"
        elif space:
            pattern += r"[ \t]++"
        else:  # a letter that could not be decoded has become the replacement character
            pattern += letter if letter.isascii() else f"[{letter}\ufffd]"
    return f"(?i:{pattern})"
