"""`puzzlescope pieces`: the built-in and saved sets of pieces, and what `--pieces` names."""

import os
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlescope.cli.output import UsageError, complain, printable
from puzzlescope.tangram.library.built_in import slug
from puzzlescope.tangram.library.my_sets import MySets
from puzzlescope_core import PuzzleError
from puzzlescope_core.deferred import deferred
from puzzlescope_core.tangram import PIECE_SETS
from puzzlescope_core.tangram.importing.sets.set_reading import reading_set
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.work import finish

if TYPE_CHECKING:
    import PySide6.QtCore as QtCore
else:
    QtCore = deferred("PySide6.QtCore")


def run(_: Namespace) -> int:
    mine = _my_sets()
    for pieces in *PIECE_SETS.values(), *mine.saved:
        head = f"{printable(slug(pieces.name)):<19} {len(pieces.stock):>3} pieces"
        print(f"{head}  {pieces.about or 'Saved by you.'}")
    for path, why in mine.unreadable.items():
        complain(f"{path}: {why}")
    return 0


def chosen_set(name: str) -> PieceSet:
    return set_and_scale(name)[0]


def set_and_scale(name: str) -> tuple[PieceSet, float]:
    """A built-in set, or else the one in a file, or else a saved one; and its drawing's scale."""
    if name in PIECE_SETS:
        return PIECE_SETS[name], 1
    if os.path.lexists(name):
        return _drawn(name)
    for pieces in _my_sets().saved:
        if slug(pieces.name) == slug(name):
            return pieces, 1
    raise UsageError(
        "--pieces {name}: there is no such file or set. Try: puzzlescope pieces", name=name
    )


def _drawn(name: str) -> tuple[PieceSet, float]:
    try:
        drawn = finish(reading_set(Path(name)))
    except PuzzleError as error:
        raise UsageError("{name}: {error}", name=name, error=error) from error
    if drawn.warning:
        complain(f"{name}: {drawn.warning}")
    return drawn.pieces, drawn.scale


def _my_sets() -> MySets:
    QtCore.QCoreApplication.setApplicationName("Puzzlescope")
    folder = QtCore.QStandardPaths.writableLocation(
        QtCore.QStandardPaths.StandardLocation.AppDataLocation
    )
    return MySets(Path(folder))
