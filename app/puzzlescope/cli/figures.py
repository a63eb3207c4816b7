"""`puzzlescope figures`: the built-in figures, with the solver's counts."""

from argparse import Namespace

from puzzlescope.tangram.library.built_in import CATEGORIES, figures_in, slug
from puzzlescope_core.tangram import count


def run(_: Namespace) -> int:
    for category in CATEGORIES:
        for figure in figures_in(category):
            total, distinct = count(figure)
            head = f"{slug(figure.name):<20}{category:<9}{figure.pieces.name:<9}"
            print(f"{head}{total:>7} in all{distinct:>7} distinct")
    return 0
