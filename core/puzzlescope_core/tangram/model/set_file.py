"""Sets of pieces as versioned JSON, in files of their own or inside a figure's."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Any, NotRequired, TypedDict

from puzzlescope_core.tangram.geometry.numbers import LIMIT
from puzzlescope_core.tangram.geometry.rings import FINE, ring_area, ring_of, without_spare_points
from puzzlescope_core.tangram.model.outlines import check_number, check_outline
from puzzlescope_core.tangram.model.piece_sets import PIECE_SETS, PieceSet, stock_of
from puzzlescope_core.tangram.model.pieces import Stock
from puzzlescope_core.versioned import FileFormat, read_versioned

_LOOSEST = 2
_ALIKE = 1e-5
_COLOUR = re.compile("#[0-9a-fA-F]{6}")


Number = int | float
"""A whole number stays one, so that a file is written again as it was."""


class _Kind(TypedDict):
    name: str
    count: int
    colour: str
    outline: list[tuple[Number, Number]]
    face_down: NotRequired[int]


class SavedSet(TypedDict):
    name: str
    tolerance: float
    pieces: list[_Kind]
    rounding: NotRequired[float]


def set_to_json(pieces: PieceSet) -> str:
    return json.dumps(FORMAT.head | written(pieces), ensure_ascii=False)


def set_from_json(text: str | bytes) -> PieceSet:
    return read_versioned(text, FORMAT)


def written(pieces: PieceSet) -> dict[str, Any]:
    face_down = Counter(pieces.stock[index] for index in pieces.face_down)
    kinds = [
        {"name": piece.name, "count": count, "colour": piece.colour, "outline": piece.outline}
        | ({"face_down": face_down[piece]} if face_down[piece] else {})
        for piece, count in Counter(pieces.stock).items()
    ]
    rounding = {"rounding": pieces.rounding} if pieces.rounding else {}
    return {"name": pieces.name, "tolerance": pieces.tolerance, **rounding, "pieces": kinds}


def read_set(document: Mapping[str, Any]) -> PieceSet:
    """Equal documents give the very same set, and so equal figures."""
    name, kinds = document["name"], json.dumps(document["pieces"], sort_keys=True)
    if known := PIECE_SETS.get(name):
        own = written(known)
        if json.dumps(own["pieces"], sort_keys=True) == kinds:
            return known
    if not 0 <= (rounding := document.get("rounding", 0)) <= _LOOSEST:
        raise ValueError("no rounding")
    return _set(name, kinds, checked_tolerance(document["tolerance"]), rounding)


def renamed(pieces: PieceSet, name: str) -> PieceSet:
    return read_set(written(pieces) | {"name": name})


def checked_tolerance(tolerance: float) -> float:
    if not 0 <= tolerance <= _LOOSEST:
        raise ValueError("no tolerance")
    return max(float(tolerance), FINE)


@cache
def _set(name: str, text: str, tolerance: float, rounding: float) -> PieceSet:
    stock, face_down, end = _stock(text), set(), 0
    for kind in json.loads(text):
        end += kind["count"]
        if not 0 <= kind.get("face_down", 0) <= kind["count"]:
            raise ValueError("more pieces face down than there are")
        face_down |= set(range(end - kind.get("face_down", 0), end))
    return PieceSet(name, stock, tolerance, face_down=frozenset(face_down), rounding=rounding)


@cache
def _stock(text: str) -> Stock:
    kinds = json.loads(text)
    check_number(sum(kind["count"] for kind in kinds))
    names = {kind["name"] for kind in kinds}
    if not kinds or len(names) < len(kinds):
        raise ValueError("no pieces, or two kinds of one name")
    for kind in kinds:
        in_reach = all(abs(value) <= LIMIT for corner in kind["outline"] for value in corner)
        if kind["count"] < 1 or not _COLOUR.fullmatch(kind["colour"]) or not in_reach:
            raise ValueError("not a piece")
    drawn = [kind["outline"] for kind in kinds]
    for number, kind in enumerate(kinds, 1):
        corners = without_spare_points([complex(x, y) for x, y in kind["outline"]], FINE)
        check_outline(corners, number)
        if not corners or ring_area(ring_of(corners)) <= 0:
            raise ValueError("clockwise")
        kind["outline"] = [[x, y] for x, y in kind["outline"] if complex(x, y) in corners]
    stock = stock_of(kinds, {})
    if drawn == [kind["outline"] for kind in kinds]:
        return stock
    # A spare point kept an older release from seeing that two pieces are equal.
    alike = [next(kind for kind in stock if kind.is_congruent(one.ring, _ALIKE)) for one in stock]
    return tuple(sorted(alike, key=alike.index))


FORMAT = FileFormat("pieces", 1, SavedSet, read_set)
