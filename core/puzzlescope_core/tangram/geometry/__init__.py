"""Regions in exact numbers at 45°, and in floats at any angle. `__all__` is what the app may use."""

from puzzlescope_core.tangram.geometry.region import Cavity

__all__ = ["Cavity"]
