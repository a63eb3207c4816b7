"""Regions, exact at 45° or in floats at any angle. `__all__` is what the app may use."""

from puzzlescope_core.tangram.geometry.region import Cavity

__all__ = ["Cavity"]
