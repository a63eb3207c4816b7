"""Found layouts, each kept once, compactly enough for hundreds of thousands."""

from array import array
from collections.abc import Iterable, Sequence
from random import Random

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pieces import Layout, Placement
from puzzlescope_core.tangram.model.symmetry import symmetries

_MOST_KEYS = 2_000_000  # with 40 pieces to a layout, they take some 600 MB


class LayoutCollection:
    """Layouts in the order found. The first of each family of symmetric ones is distinct.

    Placements are numbered as they are met, and each draws a tag of 128 random bits. A layout is
    known by the sum of its tags, which stays small however many placements there are.
    """

    def __init__(self, figure: Figure) -> None:
        self.distinct = array("I")
        """The indices of the distinct layouts."""
        self._symmetries = symmetries(figure)
        self._placements: list[Placement] = []
        self._numbers: dict[Placement, int] = {}
        self._random = Random(0)
        self._tags: list[int] = []
        self._image_tags: list[list[int]] = [[] for _ in self._symmetries]
        self._layouts = array("I")
        self._starts = array("I", [0])  # with spare pieces, layouts differ in length
        self._known: dict[int, int] = {}
        self._awaited: set[int] = set()  # images of distinct layouts, not yet found themselves

    def __len__(self) -> int:
        return len(self._known)

    def __getitem__(self, index: int) -> Layout:
        index = range(len(self))[index]
        start, end = self._starts[index : index + 2]
        return tuple(self._placements[n] for n in self._layouts[start:end])

    @property
    def placements(self) -> Sequence[Placement]:
        """Each different one that any of the layouts, or of their images, has."""
        return self._placements

    def index(self, layout: Layout) -> int | None:
        return self._known.get(self._key(self._number(layout)))

    def add(self, layout: Layout) -> bool:
        """Keep a layout, and say whether it is new."""
        numbers = self._number(layout)
        key = self._key(numbers)
        if key in self._known:
            return False
        if len(self._known) + len(self._awaited) > _MOST_KEYS:
            raise PuzzleError("There are too many layouts to keep them all, so the search stopped.")
        if key in self._awaited:
            self._awaited.remove(key)
        else:
            self.distinct.append(len(self))
            self._awaited.update(sum(map(tags.__getitem__, numbers)) for tags in self._image_tags)
        self._layouts.extend(numbers)
        self._starts.append(len(self._layouts))
        self._known[key] = len(self)
        return True

    def _key(self, numbers: Iterable[int]) -> int:
        return sum(map(self._tags.__getitem__, numbers))

    def _number(self, layout: Layout) -> list[int]:
        try:
            return list(map(self._numbers.__getitem__, layout))
        except KeyError:
            return [self._enrol(placement) for placement in layout]

    def _enrol(self, placement: Placement) -> int:
        if placement not in self._numbers:
            number = self._numbers[placement] = len(self._placements)
            self._placements.append(placement)
            self._tags.append(self._random.getrandbits(128))
            for tags in self._image_tags:
                tags.append(0)
            for tags, symmetry in zip(self._image_tags, self._symmetries, strict=True):
                tags[number] = self._tags[self._enrol(symmetry.image(placement))]
        return self._numbers[placement]
