"""How a tab describes what can be exported. The menu and the command line both take these."""

from collections.abc import Callable, Generator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from puzzlescope.common.files import replacing
from puzzlescope_core import PuzzleError

if TYPE_CHECKING:  # text exports must work without Qt
    from puzzlescope.common.painting import Paint

Progress = Generator[float | None, None, None]
"""Yields the share that is done, or None, wherever it is safe to pause."""


class Picture(NamedTuple):
    paint: "Paint"
    width: int = 960
    height: int = 600


class Format(NamedTuple):
    write: Callable[[BinaryIO, range], Progress]
    """Writes the items with those numbers."""
    most: int = 2**128  # a still picture is the same size however many there are
    """More items than this make no sense in one file."""
    sample: int = 1
    """So many are enough for a preview."""


class ExportSpec(NamedTuple):
    name: str
    formats: Mapping[str, Format]
    """By suffix, without the dot."""
    items: range = range(1, 2)
    """The numbers of all the moves, steps or layouts that there are."""
    question: str = ""
    """Asks, untranslated, which of them are wanted. With none, there is no choice."""

    def format_of(self, path: Path) -> Format:
        suffix = path.suffix.lower().removeprefix(".")
        if suffix not in self.formats:
            endings = ", ".join(f".{known}" for known in self.formats)
            raise PuzzleError("The file's name must end in one of: {endings}", endings=endings)
        return self.formats[suffix]

    def save(self, path: Path, items: range) -> Progress:
        write = self.format_of(path).write
        with replacing(path) as file:
            yield from write(file, items)


def size_of(items: range) -> int:
    """Like len, which stops at 63 bits."""
    return max(0, items.stop - items.start)
