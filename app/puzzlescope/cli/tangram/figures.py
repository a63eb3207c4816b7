"""`puzzlescope figures`: the built-in figures, with the solver's counts."""

from argparse import Namespace

from puzzlescope.tangram.library.built_in import CATEGORIES, listed_in, slug
from puzzlescope_core.tangram import count


def run(_: Namespace) -> int:
    for category in CATEGORIES:
        for listed in listed_in(category):
            total, distinct = listed.cached_count or count(listed.figure)
            head = f"{slug(listed.name):<19} {category:<8} {listed.pieces.name:<8} "
            print(f"{head}{total:>7} in all{distinct:>7} distinct")
    return 0
