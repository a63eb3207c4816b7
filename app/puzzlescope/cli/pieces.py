"""`puzzlescope pieces`: the sets of pieces."""

from argparse import Namespace

from puzzlescope_core.tangram import PIECE_SETS


def run(_: Namespace) -> int:
    for name, pieces in PIECE_SETS.items():
        print(f"{name:<20}{len(pieces.stock):>3} pieces")
    return 0
