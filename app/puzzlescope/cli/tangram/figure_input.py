"""What a FIGURE argument names: a built-in figure, or all the figures in a file."""

import os
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from puzzlescope.cli.output import UsageError, complain, with_progress
from puzzlescope.export.spec import Progress
from puzzlescope.tangram.library.built_in import built_in, slug
from puzzlescope_core.tangram import figure_to_json
from puzzlescope_core.tangram.importing import Imported
from puzzlescope_core.tangram.importing.pipeline import reading
from puzzlescope_core.tangram.importing.sets.boards import reading_board
from puzzlescope_core.tangram.model.piece_sets import PieceSet


class Rules(NamedTuple):
    pieces: PieceSet | None = None
    """With none, the figure's own."""
    scale: float = 1.0
    """By what the drawing of the pieces was multiplied."""
    spare_pieces: bool = False
    no_flip: bool = False
    choice: int | None = None
    """The number of the way to read a text grid."""


def figures_named(name: str, rules: Rules) -> list[Imported]:
    return [
        replace(one, figure=replace(one.figure, one_sided=True))
        if one.figure and rules.no_flip
        else one
        for one in _figures(name, rules)
    ]


def only_figure(name: str, pieces: PieceSet | None) -> Imported:
    """For what takes a single figure."""
    found = figures_named(name, Rules(pieces))
    only, *others = [one for one in found if one.is_sure] or found
    if others:
        raise UsageError("This file holds {n} figures, but only one is needed.", n=len(others) + 1)
    for remark in filter(None, (only.doubt, only.reading, only.scaling(), only.bending)):
        complain(f"{name}: {remark}")
    return only


def _figures(name: str, rules: Rules) -> list[Imported]:
    source: Path | bytes = Path(name)
    if figure := built_in().get(slug(name)):
        if rules.pieces is None or rules.pieces in figure.piece_sets:
            chosen = replace(figure, pieces=rules.pieces or figure.pieces)
            return [Imported(chosen, exact=chosen.is_exact)]
        source = figure_to_json(figure).encode()  # to be given the pieces as a file would be
    elif not os.path.lexists(name):
        raise UsageError("There is no such file or built-in figure. Try: puzzlescope figures")
    found: list[Imported] = []

    def read() -> Progress:
        path, pieces, choice = Path(name), rules.pieces, rules.choice
        if rules.spare_pieces:
            found.extend((yield from reading_board(source, path.stem, pieces, rules.scale, choice)))
        else:
            found.extend((yield from reading(source, path.name, pieces, choice=choice)).figures)

    with_progress(read())
    return found
