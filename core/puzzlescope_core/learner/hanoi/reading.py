"""Ways of reading a program's output as moves.

A tower is not solved by chance, so any reading that solves it shows the program to be right.
But a fault may be the reader's own, so only a plain reading may show a program to be wrong.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations, pairwise
from typing import NamedTuple

from puzzlescope_core.learner.hanoi.spotting import (
    Sighting,
    numbers_in,
    ways_to_cut,
    ways_to_spot,
    ways_to_spot_numbers,
)
from puzzlescope_core.learner.printed import PrintedLine

_MOST_KINDS_COMBINED = 5
_LINES_SAMPLED = 64
_TARGET_FIRST = re.compile(r"^<[-=]$|^[←⇐⟵]$|from|desde|depuis|von|dari|из|从")
_KNOWN_DIRECTION = re.compile(rf"{_TARGET_FIRST.pattern}|[<>←-⇿]|\bto\b", re.IGNORECASE)
_BOTH_WAYS = re.compile(r"<[-=]+>|[↔⇔⇄⟷]")


class PrintedMove(NamedTuple):
    place: int
    source: str
    target: str
    line: PrintedLine


class Reading(NamedTuple):
    moves: list[PrintedMove]
    is_plain: bool
    """Whether the output leaves no doubt that these are its moves, and all of them."""


class Clues(NamedTuple):
    """What the run tells beyond its output. Pasted output has none."""

    names: Collection[str] = ()
    """The texts that were passed to functions."""
    sizes: Collection[int] = ()
    is_in_function: Callable[[int], bool] = lambda event: False
    size_at: Callable[[int], object] = lambda event: None
    """How many discs the running call is to move."""


_Kind = list[PrintedMove]
_Kinds = dict[tuple[str, ...], _Kind]


def readings(prints: Sequence[PrintedLine], clues: Clues) -> Iterator[Reading]:
    """The likeliest first."""
    for lines in ways_to_cut(prints):
        has_names = False
        for sightings, is_whole in ways_to_spot(lines, clues.names):
            for moves, is_plain in _by_names(lines, sightings, clues):
                has_names |= is_plain and is_whole and len(moves) > 1
                yield Reading(moves, is_plain and is_whole)
        if not has_names:
            for way, sightings in enumerate(ways_to_spot_numbers(lines)):
                for moves, is_plain in _by_numbers(lines, sightings, clues):
                    yield Reading(moves, is_plain and way == 0)


def _by_names(
    lines: Sequence[PrintedLine], sightings: list[Sighting], clues: Clues
) -> Iterator[Reading]:
    groups = _by_wording(sightings)

    def kinds_if(is_word: Callable[[str], bool]) -> _Kinds:
        places = {wording: _places_of_pegs(group, is_word) for wording, group in groups.items()}
        return {w: _moves(lines, groups[w], *pegs) for w, pegs in places.items() if len(pegs) == 2}

    kinds = kinds_if(str.islower)
    plain = _plain_choice(kinds, clues)
    others = [len(group) for wording, group in groups.items() if wording not in kinds]
    # Other lines may be the moves that are lacking, and one pair over and over may be mere labels.
    lacks_others = any(
        len(plain) + n == 2**size - 1 for n in others for size in clues.sizes if n > 1
    )
    is_label = len({move[1:3] for move in plain}) == 1 and len(sightings) > len(plain) + 2
    if plain and not lacks_others and not is_label:
        yield Reading(plain, True)
    yield from (Reading(moves, False) for moves in _choices(kinds_if(bool), clues))
    if not plain or len(plain) == 1:
        for first, second in combinations(range(4), 2):  # as in "from A by way of B to C"
            kinds = {
                w: _moves(lines, g, first, second)
                for w, g in groups.items()
                if len(w) > max(3, second + 1)
            }
            yield from (Reading(moves, False) for moves in _choices(kinds, clues))
        halves = [s for s in sightings if len(s.mentions) == 1]  # as in "Lift off A", "Put on C"
        pairs = zip(halves[::2], halves[1::2], strict=False)
        moves = [
            PrintedMove(b.place, a.mentions[0], b.mentions[0], lines[b.place]) for a, b in pairs
        ]
        if len(moves) > 2:
            yield Reading(moves, False)


def _by_numbers(
    lines: Sequence[PrintedLine], sightings: list[Sighting], clues: Clues
) -> Iterator[Reading]:
    """Numbers may also be discs or counts. Places are counted from the line's end."""
    groups = _by_wording(sightings)
    places = {wording: _places_of_numbered_pegs(group) for wording, group in groups.items()}
    kinds = {}
    for wording, group in groups.items():
        sample = group[:_LINES_SAMPLED]
        sizes = [str(clues.size_at(lines[one.place].event)) for one in sample]
        discs = [p for p in places[wording] if sizes == [one.mentions[p] for one in sample]]
        pegs = [p for p in places[wording] if p not in discs[:1]]  # a peg may match by chance
        if len(pegs) > 2 or sizes[0] == "None":
            pegs = [place for place in pegs if not _counts_discs(sample, place)]
        if len(pegs) == 2:
            kinds[wording] = _moves(lines, group, *pegs)
    plain = _plain_choice(kinds, clues)
    # Tables and pictures of the pegs have small numbers too, but then in other lines as well.
    is_recursion = bool(plain and clues.size_at(plain[0].line.event))
    if len(plain) >= max(1 if is_recursion else 3, len(sightings) - 3):
        yield Reading(plain, True)
    for pair in combinations(range(-1, -5, -1), 2):
        kinds = {
            wording: _moves(lines, group, pair[1], pair[0])
            for wording, group in groups.items()
            if set(pair) <= set(places[wording])
        }
        yield from (Reading(moves, False) for moves in _choices(kinds, clues))


def _by_wording(sightings: list[Sighting]) -> dict[tuple[str, ...], list[Sighting]]:
    groups = defaultdict(list)
    for sighting in sightings:
        groups[sighting.wording].append(sighting)
    return groups


def _places_of_pegs(group: list[Sighting], is_word: Callable[[str], bool]) -> list[int]:
    """A mention that never changes may be a mere word, as the first in "move a disc to a"."""
    places = list(range(len(group[0].mentions)))
    varying = [place for place in places if len({one.mentions[place] for one in group}) > 1]
    are_words = all(is_word(group[0].mentions[place]) for place in places if place not in varying)
    return varying if len(varying) == 2 and len(group) > 2 and are_words else places


def _places_of_numbered_pegs(group: list[Sighting]) -> list[int]:
    places = range(-min(len(group[0].mentions), 4), 0)
    return [place for place in places if {one.mentions[place] for one in group} <= set("0123456")]


def _counts_discs(group: list[Sighting], place: int) -> bool:
    """Whether it goes 1, 2, 1, 3, 1… as the discs do, or 1, 2, 3… as the moves do."""
    numbers = [int(one.mentions[place]) for one in group]
    rises = all(later == earlier + 1 for earlier, later in pairwise(numbers))
    alternates = len(set(numbers[::2])) == 1 and all(n > numbers[0] for n in numbers[1::2])
    return len(numbers) > 2 and (rises or alternates)


def _moves(lines: Sequence[PrintedLine], group: list[Sighting], source: int, target: int) -> _Kind:
    wording = group[0].wording
    before, between = (wording[:-1][place] for place in (source, target))
    if _TARGET_FIRST.search(between) and not _TARGET_FIRST.search(before):
        source, target = target, source
    return [
        PrintedMove(place, mentions[source], mentions[target], lines[place])
        for place, _, mentions in group
    ]


def _plain_choice(kinds: _Kinds, clues: Clues) -> list[PrintedMove]:
    """The moves, if all kinds but headings and summaries are clearly moves."""
    if not kinds:
        return []
    main = max(kinds, key=lambda wording: len(kinds[wording]))
    first, last = kinds[main][0], kinds[main][-1]

    def is_like_main(wording: tuple[str, ...]) -> bool:
        text, main_text = "@".join(wording), "@".join(main)
        follows_prompt = len(kinds[wording]) == 1 and text.endswith(main_text)
        return follows_prompt or SequenceMatcher(None, text[:200], main_text[:200]).ratio() > 0.85

    def is_heading(wording: tuple[str, ...]) -> bool:
        move, *others = kinds[wording]
        is_outside = not first.place <= move.place <= last.place
        is_apart = clues.is_in_function(first.line.event) > clues.is_in_function(move.line.event)
        return not others and is_outside and (is_apart or not is_like_main(wording))

    if len(kinds[main]) == 1:
        inside = [kind for kind in kinds.values() if clues.is_in_function(kind[0].line.event)]
        is_only_a_move = len(kinds) == 1 and not re.search(r"\w{3}", "".join(main))
        return kinds[main] if is_only_a_move else inside[0] if len(inside) == 1 else []
    kept = [wording for wording in kinds if not is_heading(wording)]
    moves = _merged([kinds[wording] for wording in kept])
    is_whole = any(len(moves) == 2**size - 1 for size in clues.sizes)
    return moves if is_whole or all(map(is_like_main, kept)) else []


def _choices(kinds: _Kinds, clues: Clues) -> Iterator[list[PrintedMove]]:
    """All kinds together, and then fewer: the others may be headings or lines for debugging."""
    every = list(kinds.values())
    total = sum(map(len, every))
    if len(every) > _MOST_KINDS_COMBINED:
        chosen = [every, [kind for kind in every if len(kind) > 1], [max(every, key=len)]]
    else:
        sizes = range(len(every), 0, -1)
        chosen = [list(some) for size in sizes for some in combinations(every, size)]
    for some in chosen:
        moves = sum(map(len, some))
        # Without the smallest disc's lines, the rest solve a smaller tower whatever those say.
        lacks_smallest = total - moves == moves + 1 and not clues.sizes
        if (moves > 2 or 1 in clues.sizes) and moves and not lacks_smallest:
            yield _merged(some)


def _merged(kinds: Sequence[_Kind]) -> list[PrintedMove]:
    return sorted(move for kind in kinds for move in kind)


def has_known_direction(move: PrintedMove) -> bool:
    """Whether its line has no words, or one that is known to tell the source from the target."""
    text = move.line.text
    words = set(re.findall(r"[^\W\d]+", text)) - {move.source, move.target}
    return not _BOTH_WAYS.search(text) and (not words or bool(_KNOWN_DIRECTION.search(text)))


def largest_disc_named(moves: Sequence[PrintedMove]) -> int | None:
    """If one number of each line goes up and down as the discs do, its largest value."""
    rows = [numbers_in(move.line.text) for move in moves[:4096]]
    for place in range(-min(map(len, rows)), 0):
        numbers = [row[place] for row in rows]
        ruler = [(n & -n).bit_length() + numbers[0] - 1 for n in range(1, len(rows) + 1)]
        if len(rows) > 2 and numbers == ruler and len(rows) == len(moves):
            return max(numbers)
    return None
