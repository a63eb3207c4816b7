"""Importing a module when it is first used, so that a launch does not wait for it.

Type checkers, import-linter and the bundler read the first half of this, and Python the second:

    if TYPE_CHECKING:
        import numpy as np
    else:
        np = deferred("numpy")
"""

from importlib import import_module
from typing import Any


class _Deferred:
    """importlib's LazyLoader would import the module's packages at once, and is not thread-safe."""

    def __init__(self, name: str) -> None:
        self.__name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self.__name), attribute)


def deferred(name: str) -> Any:
    """Stands in for the module, and imports it once one of its names is asked for."""
    return _Deferred(name)
