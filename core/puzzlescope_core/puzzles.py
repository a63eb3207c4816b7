"""The list of puzzles. Shared code reaches a puzzle's own modules only through this.

A puzzle has a folder of its name in core, in the app and in the command line.
docs/architecture.md lists the modules that are looked for there.
"""

from importlib import import_module
from types import ModuleType

PUZZLES = "hanoi", "tangram"


def own_module(package: str, puzzle: str, name: str) -> ModuleType:
    """Import a puzzle's module. That waits until now, so that a launch loads only one puzzle."""
    if puzzle not in PUZZLES:
        raise ValueError("no such puzzle")
    return import_module(f"{package}.{puzzle}.{name}")
