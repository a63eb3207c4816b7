"""Finds each learner's work in a folder or a zip: one file or one subfolder for each."""

import os
import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from puzzlescope_core.classwork.unpacking import MOST_FILES, Unpacker
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.source import LANGUAGES, read_program
from puzzlescope_core.work import Work

_LITTER = re.compile(r"\..*|__MACOSX|__pycache__|node_modules|venv|Thumbs\.db|desktop\.ini|~\$.*")
_SITES_ENDING = re.compile(r"_\d+_assignsubmission_.*| ?\(\d+\)$")


class Sought(NamedTuple):
    """The kind of work that was handed in."""

    suffixes: Collection[str]
    narrowed: Callable[[Sequence[Path]], Sequence[Path]]
    """Of one learner's files with those suffixes, gives those that may be the work itself."""


class HandIn(NamedTuple):
    learner: str
    file: str
    """Its name as it is shown."""
    path: Path | None
    problem: PuzzleError | None = None
    """Why there is no path."""


class Pile(NamedTuple):
    hand_ins: list[HandIn]
    passed_over: list[str]


def is_pile(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".zip"


def lone_file(name: str) -> HandIn:
    return HandIn(_learners_name(Path(name).stem), name, Path(name))


def pile_in(source: Path, sought: Sought, scratch: Path) -> Work[Pile]:
    """Zips are unpacked under `scratch`. Raise a PuzzleError if the whole cannot be read."""
    unpacker, top = Unpacker({*sought.suffixes, ".h", ".hpp"}), source
    if not source.is_dir():
        yield from unpacker.unpack(source, top := Path(mkdtemp(dir=scratch)))
    folder, pile = top, Pile([], [])
    while len(entries := _entries_of(folder)) == 1 and _is_wrapping(entries[0], sought):
        folder = entries[0]
    for entry in entries:
        shown = str(source / entry.relative_to(top))
        if is_pile(entry):
            pile.hand_ins.append(
                (yield from _in_subfolder(entry, shown, sought, unpacker, scratch))
            )
        elif entry.suffix.lower() in sought.suffixes:
            pile.hand_ins.append(HandIn(_learners_name(entry.stem), shown, entry))
        else:
            pile.passed_over.append(entry.name)
    return pile


def _is_wrapping(entry: Path, sought: Sought) -> bool:
    """Say whether a lone folder holds the class, and is not the folder of its only learner."""
    if not entry.is_dir():
        return False
    inner = _entries_of(entry)
    files = [one for one in inner if one.suffix.lower() in sought.suffixes]
    return any(map(is_pile, inner)) or len(files) > 2 or len(sought.narrowed(files)) > 1


def _in_subfolder(
    entry: Path, shown: str, sought: Sought, unpacker: Unpacker, scratch: Path
) -> Work[HandIn]:
    learner = _learners_name(entry.name if entry.is_dir() else entry.stem)
    names = {file: str(Path(shown) / file.relative_to(entry)) for file in _files_within(entry)}
    try:
        for packed in [file for file in names if file.suffix.lower() == ".zip"]:
            yield from unpacker.unpack(packed, folder := Path(mkdtemp(dir=scratch)))
            inner = _files_within(folder)
            names |= {file: str(Path(names[packed]) / file.relative_to(folder)) for file in inner}
    except PuzzleError as error:
        return HandIn(learner, shown, None, error)
    found = sought.narrowed([file for file in names if file.suffix.lower() in sought.suffixes])
    if len(found) == 1:
        return HandIn(learner, names[found[0]], found[0])
    listed = ", ".join(file.name for file in list(found or names)[:6])
    if found:
        problem = PuzzleError("It is not clear which file is meant: {files}.", files=listed)
    elif names:
        problem = PuzzleError("None of these can be marked: {files}.", files=listed)
    else:
        problem = PuzzleError("Nothing was handed in.")
    return HandIn(learner, shown, None, problem)


def _entries_of(folder: Path) -> list[Path]:
    """Links are left out, since one could lead to any of the teacher's files."""
    try:
        entries = [one for one in folder.iterdir() if not _LITTER.fullmatch(one.name)]
    except OSError as error:
        raise PuzzleError("The file cannot be read: {cause}.", cause=error.strerror) from error
    plain = (one for one in entries if not one.is_symlink() and (one.is_dir() or one.is_file()))
    return sorted(plain, key=lambda one: _learners_name(one.name).casefold())


def _files_within(entry: Path) -> list[Path]:
    files, waiting = list[Path](), [entry]
    while waiting and len(files) + len(waiting) <= MOST_FILES:
        if (one := waiting.pop(0)).is_dir():
            with suppress(PuzzleError):
                waiting += _entries_of(one)
        else:
            files.append(one)
    return files


def _learners_name(name: str) -> str:
    """A Mac keeps an accent apart from its letter, and a course site adds its own numbers."""
    name = unicodedata.normalize("NFC", os.fsencode(name).decode(errors="replace"))
    return _SITES_ENDING.sub("", name) or name


def _main_programs(files: Sequence[Path]) -> Sequence[Path]:
    """Leave out those that another uses. A name says nothing, since an example may have any."""
    sources = {}
    for file in files:
        with suppress(PuzzleError):
            sources[file] = read_program(file).source

    def is_used(file: Path) -> bool:
        name = re.escape(file.stem)
        use = re.compile(rf"""(import|from|new) +{name}\b|['"/]{name}['".]|\b{name}\.\w+\(""")
        return any(use.search(source) for other, source in sources.items() if other != file)

    return [file for file in files if not is_used(file)] or files


PROGRAMS = Sought(tuple(LANGUAGES), _main_programs)
