"""Layouts as JSON, as the command line prints them and the window saves them. Needs no Qt."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache

from puzzlescope_core.tangram import Figure, Layout, Placement
from puzzlescope_core.tangram.model import Spot


def json_chunks(
    head: Mapping[str, object],
    figure: Figure,
    layouts: Iterable[Layout],
    to_source: Callable[[Spot], Spot] = lambda spot: spot,
) -> Iterator[str]:
    """One line: the head's fields and then "layouts", a layout at a time."""

    @cache
    def encoded(placement: Placement) -> str:
        points = [[_tidy(value) for value in to_source(spot)] for spot in figure.draw(placement)]
        return json.dumps({"piece": placement.piece.name, "points": points})

    yield json.dumps({**head, "layouts": []}).removesuffix("]}")
    for index, layout in enumerate(layouts):
        yield f"{', ' if index else ''}[{', '.join(map(encoded, layout))}]"
    yield "]}\n"


def _tidy(value: float) -> float:
    """Without the last digits' noise, so that 2 is not 1.9999999999999996."""
    rounded = round(float(f"{value:.14g}"), 14)
    return int(rounded) if rounded.is_integer() else rounded
