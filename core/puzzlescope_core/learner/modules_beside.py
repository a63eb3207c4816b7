"""Finds the modules that a program imports from its own folder. It gets nothing else from there."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.limits import MOST_SOURCE_BYTES
from puzzlescope_core.learner.source import Program, read_program

# The program may be in a newer Python than ours can parse, so its lines are searched.
_IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]*(\([^)]*\)|[^\n#;]+)", re.MULTILINE
)


def modules_beside(program: Program) -> dict[str, str]:
    """Return their sources by their dotted names, with those that they import in turn."""
    modules: dict[str, str] = {}
    room = MOST_SOURCE_BYTES - len(program.source)
    wanted = list(_imported_names(program.source, "")) if program.folder else []
    while wanted:
        name = wanted.pop()
        if name in modules or (found := _source_of(name, Path(program.folder))) is None:
            continue
        modules[name], package = found
        if (room := room - len(modules[name])) < 0:
            break
        wanted += _imported_names(modules[name], package)
    folders = [name for name in modules if not modules[name]]
    for name in folders:  # a mere folder must not hide a module of Python's own
        if not Path(program.folder, *name.split(".")).with_suffix(".py").is_file() and not any(
            other.startswith(f"{name}.") for other in modules
        ):
            del modules[name]
    return modules


def _imported_names(source: str, package: str) -> Iterator[str]:
    """Yield every name that may be a module, and the packages around each."""
    for origin, listed in _IMPORT.findall(source):
        relative = origin.lstrip(".")
        dots, around = len(origin) - len(relative), package.split(".")
        start = [*(around[: len(around) - dots + 1] if dots else ()), *relative.split(".")]
        for entry in listed.strip("()").split(","):
            parts = [part for part in (*start, *"".join(entry.split()[:1]).split(".")) if part]
            yield from (".".join(parts[:end]) for end in range(1, len(parts) + 1))


def _source_of(name: str, folder: Path) -> tuple[str, str] | None:
    """Return a module's source, and the package that its relative imports start from."""
    if not all(part.isidentifier() for part in name.split(".")):
        return None
    place = folder.resolve().joinpath(*name.split("."))
    files = {place / "__init__.py": name, place.with_suffix(".py"): name.rpartition(".")[0]}
    with suppress(OSError, PuzzleError):
        for file, package in files.items():
            if file.is_file() and file.resolve() == file:  # a link could lead to any file
                return read_program(file).source, package
        if place.is_dir():
            return "", name
    return None
