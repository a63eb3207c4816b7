"""From loose pieces to an exact figure. `__all__` is what the app may use."""

from puzzlescope_core.tangram.importing.welding.weld import welding

__all__ = ["welding"]
