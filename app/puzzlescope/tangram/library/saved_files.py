"""A folder of the user's saved things, with a file for each."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from puzzlescope.common.files import replacing
from puzzlescope_core import PuzzleError

Thing = TypeVar("Thing")


class SavedFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.unreadable: dict[Path, PuzzleError] = {}
        """These files are never written to or deleted."""

    def read(self, parse: Callable[[bytes], Thing]) -> Iterator[tuple[Thing, Path]]:
        for path in self._files():
            try:
                yield parse(path.read_bytes()), path
            except PuzzleError as error:
                self.unreadable[path] = error
            except OSError as error:
                self.unreadable[path] = _unreadable(error)
            except Exception as error:  # one file must not keep the window from opening
                self.unreadable[path] = PuzzleError(
                    "It cannot be read: {cause}.", cause=repr(error)
                )

    def write(self, text: str, path: Path | None) -> Path:
        """A name is inside its file, so saving and renaming are each one atomic write."""
        path = path or self._folder / f"{os.urandom(16).hex()}.json"
        with replacing(path, make_folder=True) as file:
            file.write(f"{text}\n".encode())
        return path

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise PuzzleError("It cannot be deleted: {cause}.", cause=error.strerror) from error

    def _files(self) -> list[Path]:
        try:
            return sorted(path for path in self._folder.iterdir() if path.suffix == ".json")
        except FileNotFoundError:  # nothing has been saved yet
            return []
        except OSError as error:
            self.unreadable[self._folder] = _unreadable(error)
            return []


def name_order(name: str) -> list[str | int]:
    """A key that puts "sheet 2" before "sheet 10"."""
    parts = re.split(r"(\d{1,9})", name.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def _unreadable(error: OSError) -> PuzzleError:
    return PuzzleError("It cannot be read: {cause}.", cause=error.strerror)
