"""`puzzlescope --version`."""

from argparse import Namespace
from importlib.metadata import version


def run(_: Namespace) -> int:
    print("Puzzlescope", version("puzzlescope"))
    return 0
