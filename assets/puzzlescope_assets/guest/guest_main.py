"""The confined Python's first module. It runs once, when the component is built.

The component keeps the memory that this leaves, and has no files to import from later. So all of
the standard library that works in WebAssembly is imported here.
"""

import gc
import sys
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules

import wit_world

from puzzlescope_core import versioned
from puzzlescope_core.learner.guest.entry import carry_out

_LEFT_OUT = {"antigravity", "this", "idlelib", "turtledemo", "test", "ensurepip", "venv", "_pyrepl"}


def _import_with_inner_modules(name: str) -> None:
    with suppress(Exception):  # WebAssembly lacks some, such as ssl and ctypes
        for inner in iter_modules(getattr(import_module(name), "__path__", [])):
            if not inner.name.startswith("__"):
                _import_with_inner_modules(f"{name}.{inner.name}")


for _name in sorted(sys.stdlib_module_names - _LEFT_OUT):
    _import_with_inner_modules(_name)
for _name in "hanoi", "learner.hanoi.tracer", "learner.tiler.tracer":
    import_module(f"puzzlescope_core.{_name}")
# There is no msgspec here, and a figure that a program reads can harm only that program.
versioned.checked = lambda value, schema, place="": value
sys.path.clear()
gc.collect()
gc.freeze()


class WitWorld(wit_world.WitWorld):  # type: ignore[misc]
    def run(self, order: str) -> None:
        carry_out(order, lambda message: wit_world.send(message.decode()))
