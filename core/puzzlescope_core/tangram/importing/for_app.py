"""What the app may use of the importer, beyond the public API."""

from puzzlescope_core.tangram.importing.imported import Contents, Preview, Selection
from puzzlescope_core.tangram.importing.pipeline import reading
from puzzlescope_core.tangram.importing.readers.grid_readings import GridReading, plain_one
from puzzlescope_core.tangram.importing.readers.sources import SUFFIXES
from puzzlescope_core.tangram.importing.readers.text_grid import text_of
from puzzlescope_core.tangram.importing.sets.boards import grid_contents, set_of_reading
from puzzlescope_core.tangram.importing.sets.set_reading import side_by_side

__all__ = [
    "SUFFIXES",
    "Contents",
    "GridReading",
    "Preview",
    "Selection",
    "grid_contents",
    "plain_one",
    "reading",
    "set_of_reading",
    "side_by_side",
    "text_of",
]
