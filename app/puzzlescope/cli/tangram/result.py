"""What `puzzlescope tangram` learnt of one figure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from puzzlescope.tangram.export.result_json import Summary
from puzzlescope_core.tangram import Count, Layout, Search
from puzzlescope_core.tangram.importing import Imported
from puzzlescope_core.tangram.search.certainty import Certainty
from puzzlescope_core.tangram.search.collection import LayoutCollection

_NONE = Count(0, 0)


@dataclass
class Result:
    name: str
    source: Imported
    index: int = 1
    is_one_of_many: bool = False
    search: Search | None = None
    count: Count = _NONE
    found: LayoutCollection | None = None
    listed: Sequence[int] = ()
    seconds: float = 0.0
    pieces_scale: float = 1.0
    """By what the drawing of the pieces was multiplied."""
    stopped_early: bool = False
    certainty: Certainty | None = None
    """For a figure with rounded corners."""

    @property
    def summary(self) -> Summary:
        complete = bool(self.search and self.search.strategy.complete and not self.stopped_early)
        figure, exact = self.source.figure, self.source.exact
        place = self.index, self.source.page
        summary = Summary(self.name, figure, self.count, complete, exact, self.seconds, *place)
        is_unjudged = bool(figure and figure.rounding) and self.certainty is None
        return replace(
            summary,
            sure=self.source.is_sure and not (self.source.is_blurred or is_unjudged),
            scale=self.source.scale / self.pieces_scale,
            certainty=self.certainty,
        )

    @property
    def title(self) -> str:
        return f"{self.name} #{self.index}" if self.is_one_of_many else self.name

    def layouts(self) -> Iterator[Layout]:
        return (self.found[index] for index in self.listed if self.found)
