"""What the app may use of the importer, beyond the public API."""

from puzzlescope_core.tangram.importing.imported import Contents, Preview, Selection
from puzzlescope_core.tangram.importing.pipeline import reading
from puzzlescope_core.tangram.importing.readers.sources import SUFFIXES

__all__ = ["SUFFIXES", "Contents", "Preview", "Selection", "reading"]
