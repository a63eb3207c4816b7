"""What a search's session is doing. It is always in one `Showing` and one `Ahead` state."""

from dataclasses import dataclass

from puzzlescope.playback.solver_thread import Run
from puzzlescope_core.tangram.search.walk import Progress


class Following:
    """The stage shows the player's step."""


@dataclass
class Viewing:
    """It shows one layout of the gallery, large."""

    index: int


@dataclass
class Comparing:
    """It shows two, side by side."""

    index: int
    other: int


@dataclass
class Reporting:
    """The silent search has just ended or been stopped, and the sentence says what it found."""

    index: int | None
    """Of the layout that is shown meanwhile."""


Showing = Following | Viewing | Comparing | Reporting


class Idle:
    """Nothing is being searched but what is played."""


@dataclass
class Listing:
    """A silent search is filling the gallery."""

    run: Run
    progress: Progress


@dataclass
class Counting:
    """The gallery is full, and the rest are only counted."""

    run: Run


Ahead = Idle | Listing | Counting
