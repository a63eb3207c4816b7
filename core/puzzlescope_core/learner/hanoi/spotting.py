"""Finds the lines of a program's output that could be moves. It needs no word of any language.

names     what the program calls its pegs
wording   a line without its names and numbers; lines with the same wording are of one kind
mentions  the names in a line, in order
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from puzzlescope_core.learner.printed import PrintedLine, whole_lines

_MOST_NAMES = 6
_LINES_SAMPLED = 300
_UNSPACED = "\u0e00-\u0e7f\u2e80-\u9fff\uac00-\ud7af"  # scripts that join a name to the next word
_LETTER = rf"[^\W\d_{_UNSPACED}]"
_WORDS = re.compile(rf"{_LETTER}+|[{_UNSPACED}]+"), re.compile(rf"{_LETTER}+|[{_UNSPACED}]")
_NUMBER = re.compile(r"(\d+)(?:st|nd|rd|th)?")
_PEG_CONTENTS = re.compile(r"\[[\d,\s]*\]")
_ALL_PEGS = re.compile(
    r"(\b\w{1,12}\W{1,4}\[[\d,\s]*\]\W{0,6}){3,}"
)  # as in "A: [2], B: [], C: [1]"
_PADDING = re.compile(r"\d+(st|nd|rd|th)?|\s+|(\W)(?=\2)")
_BRACKETED = r"\([^()]*\)", r"\[[^\[\]]*\]", r"\{[^{}]*\}", r"'[^']*'"
_ITEMS = [re.compile(item) for item in (*_BRACKETED, r"[^,;|]+", r"\S+")]


class Sighting(NamedTuple):
    """A line that mentions pegs."""

    place: int
    """Among all the lines."""
    wording: tuple[str, ...]
    """What stands before, between and after the mentions."""
    mentions: Sequence[str]


def ways_to_cut(prints: Sequence[PrintedLine]) -> Iterator[list[PrintedLine]]:
    """A move is usually a line. It may also be a print with no line end, or an item of a list."""
    lines = whole_lines(prints)
    yield lines
    if any(not text.endswith("\n") for text, _ in prints):
        yield [PrintedLine(one, event) for text, event in prints for one in text.splitlines()]
    for item in _ITEMS:
        cut = [PrintedLine(one, event) for text, event in lines for one in _items(item, text)]
        if len(cut) > len(lines):
            yield cut


def _items(item: re.Pattern[str], text: str) -> list[str]:
    items = item.findall(text) if len(text) > 12 else []
    sizes = {len(re.findall(r"\w+", one)) for one in items[1:]}
    return items if len(items) >= 3 and len(sizes) == 1 and min(sizes) >= 2 else [text]


def ways_to_spot(
    lines: Sequence[PrintedLine], given: Collection[str]
) -> Iterator[tuple[list[Sighting], bool]]:
    """By the names that the program passed to its functions, then by those that the lines show.

    With each comes whether it leaves out no name that another way has.
    """
    sample = list(dict.fromkeys(_NUMBER.sub("0", line.text[:200]) for line in lines[:2000]))
    shown = [_names_that_take_turns(sample[:_LINES_SAMPLED], words) for words in _WORDS]
    text = "\n".join(sample)
    letters = [set(re.findall(rf"\b[{some}]\b", text)) for some in ("ABC", "abc")]
    used = [name for name in given if _NUMBER.sub("0", name) in text]
    choices = list(dict.fromkeys(map(frozenset, (used, *shown, *letters))))
    for names in (names for names in choices if len(names) >= 2):
        is_whole = not any(names < others for others in choices)
        either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
        alone = re.compile(rf"(?<!{_LETTER})({either})(?!{_LETTER})")
        yield _sightings(lines, alone), is_whole
        joined = re.compile(rf"(?<!{_LETTER})({either})({either})(?!{_LETTER})")
        if joined.search(text):  # as in "AC"
            apart = [PrintedLine(joined.sub(r"\1 \2", one), event) for one, event in lines]
            yield _sightings(apart, alone), is_whole
    if re.search(r"\b[A-C]{2}\b", text) and not given:
        apart = [PrintedLine(re.sub(r"\b([A-C])([A-C])\b", r"\1 \2", one), at) for one, at in lines]
        yield _sightings(apart, re.compile(r"\b([A-C])\b")), True


def ways_to_spot_numbers(lines: Sequence[PrintedLine]) -> Iterator[list[Sighting]]:
    yield _sightings(
        [PrintedLine(_PEG_CONTENTS.sub("[]", text), at) for text, at in lines], _NUMBER
    )
    if any("[" in line.text for line in lines):  # as in "[1, 3]"
        yield _sightings(lines, _NUMBER)


def numbers_in(text: str) -> list[int]:
    return [int(digits[:9]) for digits in _NUMBER.findall(_PEG_CONTENTS.sub("", text))]


def _sightings(lines: Sequence[PrintedLine], name: re.Pattern[str]) -> list[Sighting]:
    @cache
    def bare(text: str) -> str:
        return _PADDING.sub("", _PEG_CONTENTS.sub("[]", text)).casefold()

    @cache
    def read(text: str) -> tuple[tuple[str, ...], list[str]]:
        parts = name.split(_ALL_PEGS.sub("", text) if "[" in text else text)
        return tuple(map(bare, parts[::2])), parts[1::2]

    seen = (Sighting(place, *read(line.text)) for place, line in enumerate(lines))
    return [sighting for sighting in seen if sighting.mentions]


def _names_that_take_turns(texts: Sequence[str], word: re.Pattern[str]) -> set[str]:
    """Words that stand now in one and now in another place of lines that are otherwise the same."""
    pairs: dict[object, set[tuple[str, str]]] = defaultdict(set)
    for text in texts:
        words = word.findall(text)[:24]
        for first, second in combinations(range(len(words)), 2):
            rest = *words[:first], None, *words[first + 1 : second], None, *words[second + 1 :]
            pairs[rest].add((words[first], words[second]))
    votes: Counter[frozenset[str]] = Counter()
    for seen in pairs.values():
        sources, targets = map(set, zip(*seen, strict=True))
        if len(seen) > 1 and sources & targets and len(sources | targets) <= _MOST_NAMES:
            votes[frozenset(sources | targets)] += len(seen)
    best = max(votes, key=votes.__getitem__, default=frozenset())
    return set(best).union(*(names for names in votes if len(names & best) >= 2))
