"""Telling formats apart by their content."""

from pathlib import Path

import shapely

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.figure import Figure
from puzzlescope_core.tangram.figure_file import figure_from_json
from puzzlescope_core.tangram.importing.shapes import repaired
from puzzlescope_core.tangram.importing.sighting import Sighting

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".wkt", ".geojson", ".json")


def look_at(source: Path | bytes) -> Figure | Sighting:
    try:
        content = source if isinstance(source, bytes) else source.read_bytes()
        if content.startswith(b"{"):
            return figure_from_json(content)
        return Sighting([repaired(shapely.from_wkt(content.decode("utf-8-sig")))])
    except (OSError, UnicodeError, shapely.errors.ShapelyError) as error:
        raise PuzzleError("This file cannot be read.") from error
