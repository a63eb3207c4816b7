"""What `puzzlescope tangram` learnt of one figure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puzzlescope_core.tangram import Count, Layout, Search
from puzzlescope_core.tangram.importing import Imported
from puzzlescope_core.tangram.search import LayoutCollection

_NONE = Count(0, 0)


@dataclass
class Result:
    name: str
    source: Imported
    search: Search | None = None
    count: Count = _NONE
    found: LayoutCollection | None = None
    listed: Sequence[int] = ()
    seconds: float = 0.0

    @property
    def verdict(self) -> str:
        if self.count.total:
            return "solved"
        proven = self.source.exact and self.search and self.search.strategy.complete
        return "impossible" if proven else "not-found"

    def layouts(self) -> Iterator[Layout]:
        return (self.found[index] for index in self.listed if self.found)
