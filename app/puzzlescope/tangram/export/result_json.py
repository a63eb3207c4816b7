"""A search's result as JSON, as the command line prints it and the window saves it. Needs no Qt."""

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from puzzlescope_core.tangram import Count, Figure, Layout, Placement
from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.search.certainty import Certainty


@dataclass(frozen=True)
class Summary:
    name: str
    figure: Figure | None
    count: Count
    complete: bool
    """Whether the count covers every layout."""
    exact: bool = True
    """Whether the figure is the input itself, rather than a fit to it."""
    seconds: float | None = None
    index: int = 1
    """Its place among the figures of its file."""
    page: int = 1
    sure: bool = True
    """False if another reading of the file could give another count."""
    scale: float = 1.0
    """By what the input was multiplied."""
    certainty: Certainty | None = None

    @property
    def range(self) -> tuple[int, int | None] | None:
        """The least and the most that the count can be, if rounding leaves it open."""
        return self.certainty[:2] if self.certainty and self.certainty.why_unsure else None

    @property
    def verdict(self) -> str:
        if self.count.total:
            return "solved"
        is_exact = self.exact and self.figure is not None and self.figure.is_exact
        return "impossible" if is_exact and self.complete else "not-found"


def result_json(
    summary: Summary,
    layouts: Iterable[Layout] | None,
    to_source: Callable[[Spot], Spot] = lambda spot: spot,
) -> Iterator[str]:
    """One line, a layout at a time. With None, it has no field for them."""
    figure = summary.figure
    is_sure, total = summary.sure and not summary.range, summary.count.total
    at_least, at_most = summary.range or ((total, total) if is_sure else (0, None))
    head = {
        "figure": summary.name,
        "index": summary.index,
        "page": summary.page,
        "verdict": summary.verdict,
        **summary.count._asdict(),
        "seconds": None if summary.seconds is None else round(summary.seconds, 4),
        "pieces": figure.pieces.name if figure else None,
        "exact": summary.exact and (figure is None or figure.is_exact),
        "complete": summary.complete,
        "sure": is_sure,
        "at_least": at_least,
        "at_most": at_most,
        "scale": _tidy(float(f"{summary.scale:.9g}")),
        "tolerance": figure.tolerance if figure and not figure.is_exact else 0,
    }
    if layouts is None:
        yield json.dumps(head) + "\n"
        return

    @cache
    def encoded(placement: Placement) -> str:
        assert figure is not None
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
