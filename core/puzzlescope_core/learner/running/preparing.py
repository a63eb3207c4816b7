"""Builds the confined Python once, and keeps it in the user's cache folder.

componentize-py makes a WebAssembly component of CPython with our tracer already imported, and
wasmtime compiles that for this machine. A fresh copy then starts in a few milliseconds.
"""

import shutil
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import wasmtime
from platformdirs import user_cache_path
from wasmtime.component import Component

import puzzlescope_assets
import puzzlescope_core
from puzzlescope_core.deferred import deferred
from puzzlescope_core.errors import PuzzleError

if TYPE_CHECKING:
    import componentize_py
else:
    componentize_py = deferred("componentize_py")

STACK_BYTES = 2 << 20

_CORE = Path(puzzlescope_core.__file__).parent
_ASSETS = Path(puzzlescope_assets.__file__).parent
_BUNDLED = _ASSETS / "guest.wasm"
"""Only a bundle has this. It has no source files to build from, so it comes with the component."""
_GUEST_FILES = {
    _CORE: (
        *("__init__.py", "arguments.py", "deferred.py", "errors.py", "versioned.py", "work.py"),
        *("learner/limits.py", "learner/plain_data.py", "learner/record.py", "learner/runs.py"),
        *("learner/guest/*.py", "learner/*/runs.py", "learner/*/tracer.py"),
        *(
            "learner/hanoi/lists.py",
            "learner/tiler/watched_spaces.py",
            "hanoi/*.py",
            "tangram/*.py",
        ),
        *("tangram/geometry/*.py", "tangram/model/**/*.py", "tangram/search/*.py"),
    ),
    _ASSETS: (
        "__init__.py",
        "guest/*.*",
        *(f"sets/{n}.json" for n in puzzlescope_assets.SET_NAMES),
    ),
}
_VERSIONS_KEPT = 3
_STEPS = 2


def prepared(on_step: Callable[[int, int], object]) -> tuple[wasmtime.Engine, Component]:
    """Load the confined Python. If it must be made first, tell of each step as it begins."""
    config = wasmtime.Config()
    config.max_wasm_stack = STACK_BYTES
    engine, path = wasmtime.Engine(config), _cache_file()
    with suppress(wasmtime.WasmtimeError):  # it is missing, or was made by another wasmtime
        return engine, Component.deserialize_file(engine, str(path))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(
            "", "preparing-", path.parent, ignore_cleanup_errors=True
        ) as scratch:
            on_step(1, _STEPS)
            portable = _BUNDLED if _BUNDLED.exists() else build_component(Path(scratch))
            on_step(2, _STEPS)
            component = Component.from_file(engine, portable)
            (draft := Path(scratch, path.name)).write_bytes(component.serialize())
            with suppress(PermissionError):  # on Windows, another process has just made it
                draft.replace(path)
    except OSError as error:
        raise PuzzleError(
            "The confined Python cannot be prepared in {folder}: {cause}.",
            folder=str(path.parent),
            cause=error.strerror,
        ) from error
    _forget_old_versions(path.parent)
    return engine, component


def build_component(scratch: Path) -> Path:
    """Make the component, which is the same on every system, in that empty folder."""
    for package, file in _guest_files():
        copy = scratch / file.relative_to(package.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    guest, component = scratch / _ASSETS.name / "guest", scratch / "guest.wasm"
    componentize_py.componentize(
        wit_path=[str(guest / "guest.wit")],
        worlds=["guest"],
        features=[],
        all_features=False,
        world_module=None,
        python_path=[str(guest), str(scratch)],
        module_worlds=[],
        app_name="guest_main",
        output_path=str(component),
        stub_wasi=False,
        import_interface_names=[],
        export_interface_names=[],
        full_names=False,
        intersect_world=None,
    )
    return component


def _guest_files() -> list[tuple[Path, Path]]:
    return [
        (package, file)
        for package, patterns in _GUEST_FILES.items()
        for pattern in patterns
        for file in sorted(package.glob(pattern))
    ]


def _cache_file() -> Path:
    """Its name stands for all that it is made of, so that an update never meets an old one."""
    if _BUNDLED.exists():
        contents = [_BUNDLED.with_suffix(".sum").read_bytes()]
    else:
        contents = [file.read_bytes() for _, file in _guest_files()]
    name = sha256(b"\0".join([sys.platform.encode(), *contents])).hexdigest()[:16]
    return user_cache_path("Puzzlescope", appauthor=False) / f"python-{name}.cwasm"


def _forget_old_versions(folder: Path) -> None:
    """Also the scratch folders of preparations that were stopped."""
    with suppress(OSError):
        entries = sorted(folder.iterdir(), key=lambda entry: entry.stat().st_mtime)
        for entry in entries[:-_VERSIONS_KEPT]:
            if entry.suffix == ".cwasm":
                entry.unlink()
            elif entry.name.startswith("preparing-"):
                shutil.rmtree(entry)
