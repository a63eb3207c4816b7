"""Reading cells from text, as people type them. docs/piece-sets.md shows the forms."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, groupby, pairwise, product
from math import gcd
from typing import NamedTuple
from unicodedata import normalize

from puzzlescope_core.errors import PuzzleError

Cell = tuple[int, int]
"""A column and a row, from the top left."""

Marks = dict[Cell, str]
"""What is written in each place that is not blank."""


class Grid(NamedTuple):
    content: bytes


_MOST_BYTES = 50_000
_GAPS = ".0-_·□⬜"
_FILLS = "#Xx*1Oo@+█■⬛🟥🟦🟧🟨🟩🟪🟫"
_ROW = re.compile(rf"[{re.escape(_GAPS + _FILLS)}\s,;|]*")
_LETTERED = re.compile(rf"[\w{re.escape(_GAPS + _FILLS)}\s,;|]*")
_NO_GRID = re.compile(
    r"[\0-\x08\x0e-\x1f]"  # binary data
    r"|^P[1-7]\s+\d+\s+\d"  # a PBM picture
    r"|\(\s*\(\s*-?\d"  # WKT
    r'|\{\s*"[^"]*"\s*:|<\s*["?\w]'  # JSON or XML
)
_SEPARATOR = re.compile(r"[,;|\t]")
_WRAPPING = re.compile(
    r"//.*|^\s*```.*"  # a comment or a code fence
    r"""|^\s*\w[^=]*=[\w\s.(]*(?=[\[{]\s*([\[{"']|$))"""  # as in "board = ["
    r"""|^[ \[{]*["']"""  # the indent of a quoted row
    r"""|["'\]}][\s,;)]*$|["'\[\]{}]"""  # a list's brackets and quotes
)
_LIST = re.compile(r"[\[{]([01\s,]+)[\]}]")
_LIST_OF_LISTS = re.compile(rf"[\[{{]\s*(?:{_LIST.pattern}[\s,]*)+[\]}}]")
_NAME = re.compile(r"^# ?[A-Z] *(?=\r?$)", re.MULTILINE)
_NUMBERS = re.compile(r"[\d\s,x×]*\d[\d\s,x×]*")
_COMMENT = re.compile(r"\s*(#+|;+|%+|--|=+|\*+)\s*[^\W_]*[^\W_XxOo01]|\s*[%=]")
_PROSE = re.compile(r"[:=]|[A-Z][a-z]{2}|\S\s+[a-z]*[aeiou][a-z]+\b(?<![a-z]{12})|\d\s*[x×]\s*\d")
_WORD = re.compile(r"[a-z]{3}")


def is_grid(content: bytes) -> bool:
    """Whether it is a short text that has rows of cells."""
    text = text_of(content[:_MOST_BYTES])
    if len(content) > _MOST_BYTES or _NO_GRID.search(text):
        return False
    lines = [line for line in _lines(content) if line.strip()]
    lettered = [line for line in lines if _LETTERED.fullmatch(line) and not _is_label(line)]
    rows = [line.strip() for line in lines if _ROW.fullmatch(line)]
    has_signs = any(len(row) > 1 for row in rows) or len(rows) == len(lines) > 1
    return has_signs or len(lettered) > max(len(lines) / 3, 1)


def marks_in(content: bytes) -> Marks:
    """Titles and comments count as blank lines."""
    lines = _lines(content)
    rows = [line if is_row else "" for line, is_row in zip(lines, _are_rows(lines), strict=True)]
    if _are_spaced_numbers("\n".join(rows)):
        rows = [",".join(row.split()) for row in rows]
    texts = [field.strip() for row in rows for field in _SEPARATOR.split(row)]
    if any(len(text) > 1 and not _NUMBERS.fullmatch(text.replace(".", "")) for text in texts):
        rows = [row.expandtabs() for row in rows]  # the tabs part whole pieces, and not cells
    if any(map(_SEPARATOR.search, (row.lstrip("\t") for row in rows))):
        fields = [
            [field.strip().removesuffix(".0") for field in _SEPARATOR.split(row)] for row in rows
        ]
    else:
        fields = [list(row.expandtabs()) for row in rows]
    marks = {(x, y): mark for y, row in enumerate(fields) for x, mark in enumerate(row)}
    marks = {cell: mark for cell, mark in marks.items() if mark.strip()}
    if not marks:
        raise PuzzleError("This text has no grid. Write a # for each cell, and a . for each gap.")
    for (_, y), mark in marks.items():
        if len(mark) > 1 and not mark.isdigit():
            raise _stray(mark, y)
    return marks if any(map(_SEPARATOR.search, rows)) else _without_spacing(marks)


def choices_of_cells(marks: Marks) -> Iterator[tuple[Marks, bool]]:
    """Yield each choice of marks that could be the cells, and whether it is the usual one.

    Some people write the open cells as dots, or leave them blank within a wall of #.
    """
    signs = dict.fromkeys(marks.values())
    letters = {sign for sign in signs if sign.isalnum() and sign not in _GAPS}
    fills = {sign for sign in signs if sign not in _GAPS} or set(signs)
    is_lettered = bool(letters - set(_FILLS)) or len(letters) > 2  # each letter is a piece
    usual = [letters] if is_lettered else [{sign} for sign in signs if sign in fills]
    others = [{sign} for sign in signs if sign not in fills]
    for chosen in *usual, *others:
        yield {cell: mark for cell, mark in marks.items() if mark in chosen}, chosen in usual
    if inside := _blanks_within_a_wall(marks):
        yield inside, False


def single_spaced(marks: Marks) -> Marks | None:
    """If a blank line follows every row, return the marks without those lines."""
    rows = sorted({y for _, y in marks})
    gaps = [below - above for above, below in pairwise(rows)]
    if len(rows) < 3 or min(gaps) != 2:
        return None
    places = dict(
        zip(rows, accumulate((1 if gap == 2 else 2 for gap in gaps), initial=0), strict=True)
    )
    return {(x, places[y]): mark for (x, y), mark in marks.items()}


def _blanks_within_a_wall(marks: Marks) -> Marks:
    """Empty unless the marks run all the way round a rectangle."""
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*marks, strict=True))
    if not all(
        cell in marks for cell in (*product(xs, (ys[0], ys[-1])), *product((xs[0], xs[-1]), ys))
    ):
        return {}
    return {(x, y): " " for y in ys for x in xs if (x, y) not in marks}


def shapes_in(cells: Marks) -> list[set[Cell]]:
    """The stretches of cells that share sides and a sign, in reading order."""
    left, shapes = dict(cells), []
    for first, mark in cells.items():
        shape, waiting = set(), [first]
        while waiting:
            x, y = cell = waiting.pop()
            if left.get(cell) == mark:
                del left[cell]
                shape.add(cell)
                waiting += (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)
        shapes += [shape] if shape else []
    return shapes


def blocks_in(marks: Marks) -> list[Marks]:
    """The runs of lines between blank ones."""
    rows = sorted({y for _, y in marks})
    runs = ({y for _, y in run} for _, run in groupby(enumerate(rows), lambda at: at[1] - at[0]))
    return [{cell: mark for cell, mark in marks.items() if cell[1] in run} for run in runs]


def text_of(content: bytes) -> str:
    """Of a JSON object, return only the fields that are lists of rows."""
    text = re.sub(r"\r+\n", "\n", content.decode(json.detect_encoding(content), errors="replace"))
    with suppress(ValueError, RecursionError):
        document = json.loads(text)
        if isinstance(document, dict) and not document.keys() & {"format", "type"}:
            return "\n\n".join(_grids_in(document)) or text
    return text


def _grids_in(value: object) -> Iterator[str]:
    items = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(items, list) or not items:
        return
    if items is value and all(isinstance(row, str) and _ROW.fullmatch(row) for row in items):
        yield "\n".join(items)
    elif items is value and all(
        isinstance(row, list) and _LIST.fullmatch(str(row)) for row in items
    ):
        yield json.dumps(items)
    else:
        yield from (grid for item in items for grid in _grids_in(item))


def _lines(content: bytes) -> list[str]:
    text = _LIST_OF_LISTS.sub(_as_a_block, normalize("NFKC", text_of(content)))
    if any(map(_COMMENT.match, _NAME.findall(text))):  # after "# L", "# X" is a name as well
        text = _NAME.sub("", text)
    return [_WRAPPING.sub("", line).rstrip() for line in text.splitlines()]


def _as_a_block(lists: re.Match[str]) -> str:
    """Each inner list is a row, wherever the lines were broken."""
    rows = (" ".join(row.split()) for row in _LIST.findall(lists[0]))
    return "\n\n" + "\n".join(rows) + "\n\n"


def _are_rows(lines: list[str]) -> list[bool]:
    plain = [line for line in lines if line and _ROW.fullmatch(line)]
    labels = [_is_label(line) or _is_a_word(lines, y) for y, line in enumerate(lines)]
    others = [line for y, line in enumerate(lines) if line and line not in plain and not labels[y]]
    if sum(map(len, others)) > sum(map(len, plain)) / 2:  # the cells are letters or numbers
        is_upper = 2 * sum(line.isupper() for line in others) > len(others)
        is_lettered = 2 * sum(not _NUMBERS.fullmatch(line) for line in others) > len(others)
        return [
            not is_label
            and not (is_upper and _WORD.search(line))
            and not (is_lettered and _NUMBERS.fullmatch(line))
            for line, is_label in zip(lines, labels, strict=True)
        ]
    widths = {len(_SEPARATOR.findall(line)) for line in plain}
    for number, line in enumerate(lines):
        signs = "".join(_SEPARATOR.sub("", line).split())
        strays = [sign for sign in signs if sign not in _GAPS + _FILLS]
        is_nearly_a_row = 2 * len(strays) < len(signs) and not _NUMBERS.fullmatch(line.rstrip(":"))
        is_a_record = len(_SEPARATOR.findall(line)) in widths - {0, 1}
        if strays and is_nearly_a_row and (is_a_record or not _COMMENT.match(line)):
            raise _stray(strays[0], number)
    # A lone X or a "10 10" is a label, if the grid is not written in those signs.
    wide = [line for line in plain if len(line.strip()) > 1] or plain
    used = Counter(sign for line in wide for sign in set(line))
    has_digits = not set("#*@█■⬛").intersection(used)
    return [
        line in plain
        and not (line.strip().isalpha() and len(line.strip()) == 1 and not used[line.strip()])
        and (has_digits or not _NUMBERS.fullmatch(line))
        for line in lines
    ]


def _are_spaced_numbers(text: str) -> bool:
    """Whether pieces are numbered past 9, so that a cell may take two digits."""
    return {str(number) for number in range(2, 11)} <= set(text.split()) and "\t" not in text


def _is_label(line: str) -> bool:
    return bool(_COMMENT.match(line) or _PROSE.search(line)) or not line.isascii()


def _is_a_word(lines: list[str], y: int) -> bool:
    """As `DEFAULT` is: few of its letters touch a like one, as the cells of a piece would."""
    word = re.search(r"[A-Za-z]{3,}", lines[y])
    if not word:
        return False

    def is_alone(x: int) -> bool:
        beside = (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)
        signs = (lines[b][a : a + 1] for a, b in beside if 0 <= b < len(lines))
        return lines[y][x] not in signs

    return sum(map(is_alone, range(*word.span()))) > max(2, len(word[0]) / 2)


def _without_spacing(marks: Marks) -> Marks:
    """`X X X` is three cells side by side."""
    left = min(x for x, _ in marks)
    step = gcd(*(x - left for x, _ in marks))
    if step == 1 and not any((x + 1, y) in marks for x, y in marks):
        starts = {y for x, y in marks if (x + 2, y) in marks}
        if len(starts) > 1:
            raise PuzzleError("The rows of this grid do not line up. Only square cells are read.")
    step = step if step in (2, 3) else 1
    return {((x - left) // step, y): mark for (x, y), mark in marks.items()}


def _stray(mark: str, row: int) -> PuzzleError:
    return PuzzleError(
        "Line {line} has “{mark}”, which is neither a cell nor a gap.", line=row + 1, mark=mark[:20]
    )
