"""Writing a file whole or not at all."""

import errno
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from puzzlescope_core import PuzzleError


@contextmanager
def replacing(path: Path, make_folder: bool = False) -> Iterator[BinaryIO]:
    """A file that takes `path`'s place only once it is complete and on disk."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.urandom(8).hex()}.part"
    try:
        if make_folder:
            target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        with draft.open("xb") as file:
            with suppress(OSError):  # there may be no older file, or no modes on this disk
                draft.chmod(target.stat().st_mode)
            yield file
            file.flush()
            os.fsync(file.fileno())
        try:
            draft.replace(target)
        except PermissionError as error:  # the folder took the draft, so it is the file's fault
            raise PuzzleError(
                "The file cannot be replaced. If it is open in another program, close it there."
            ) from error
    except OSError as error:
        raise _refusal(error) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _refusal(error: OSError) -> PuzzleError:
    if error.errno == errno.ENOSPC:
        return PuzzleError("The disk is full, so nothing was written.")
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return PuzzleError("Writing there is not allowed. Choose another folder or name.")
    if error.errno in (errno.ENOENT, errno.ENOTDIR):
        return PuzzleError("That folder does not exist.")
    return PuzzleError("Nothing was written: {cause}.", cause=error.strerror)


def is_saved_work(path: Path) -> bool:
    """Whether it is one of our own files, such as a figure or a set, and so must be kept."""
    try:
        with path.open("rb") if path.is_file() else BytesIO() as file:
            return bool(re.search(rb'"format"\s*:\s*"puzzlescope-', file.read(4096)))
    except OSError:
        return False


def is_same_file(one: Path | str, other: Path | str) -> bool:
    """By any name or link."""
    try:
        return Path(one).samefile(other)
    except OSError:
        return False
