"""Exact numbers, and regions made of them. `__all__` is what the app may use."""

from puzzlescope_core.tangram.geometry.region import Cavity

__all__ = ["Cavity"]
