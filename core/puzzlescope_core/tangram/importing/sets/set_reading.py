"""Reading a set from a file: a drawing of its pieces, a saved set, or a figure that carries one."""

from pathlib import Path

import shapely

from puzzlescope_core.tangram.importing.sets.drawn_set import DrawnSet, drawn_set
from puzzlescope_core.work import Work


def reading_set(path: Path) -> Work[DrawnSet]:
    return (
        yield from drawn_set(path.stem, list(shapely.get_parts(shapely.from_wkt(path.read_text()))))
    )
