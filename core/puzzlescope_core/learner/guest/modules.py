"""Lets the program import the modules that lay beside it, from the copies in its order."""

from collections.abc import Mapping
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

FILE_PREFIX = "<module "


class ModulesBeside:
    """A finder and loader for `sys.meta_path`."""

    def __init__(self, sources: Mapping[str, str]) -> None:
        self._sources = sources

    def find_spec(self, name: str, *_: Any) -> ModuleSpec | None:
        if name not in self._sources:
            return None
        is_package = any(other.startswith(f"{name}.") for other in self._sources)
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        """Leave that to Python."""

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        module.__file__ = f"{name}.py"
        code = compile(self._sources[name], f"{FILE_PREFIX}{name}>", "exec", dont_inherit=True)
        exec(code, vars(module))
