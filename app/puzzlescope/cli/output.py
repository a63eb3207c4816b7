"""Exit statuses, error lines and the progress bar."""

import ctypes
import os
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from time import monotonic

from puzzlescope.common.files import is_saved_work
from puzzlescope.common.signals import exit_if_asked
from puzzlescope.export.spec import ExportSpec, size_of
from puzzlescope_core import PuzzleError
from puzzlescope_core.errors import FaultError

NO_LAYOUT = 1
BAD_INPUT = 2
CRASHED = 3

_QUIET_SECONDS = 0.5
_BAR_WIDTH = 30
_ERROR_ICON = 0x10


class UsageError(PuzzleError):
    """Only the command line says these, so they are never translated."""


def printable(text: str) -> str:
    """A file's or a figure's name must not break the line or steer the terminal."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def complain(message: str) -> None:
    print(f"puzzlescope: {printable(message)}", file=sys.stderr)
    if sys.platform == "win32" and sys.__stderr__ is None:  # Qt may be what failed to start
        ctypes.windll.user32.MessageBoxW(None, message, "Puzzlescope", _ERROR_ICON)


def status_after(error: Exception, about: str = "") -> int:
    """Say what went wrong. A fault of ours has its own status, so that it is never an answer."""
    exit_if_asked()
    is_plain = isinstance(error, PuzzleError)
    text = str(error) if is_plain else f"Something went wrong: {type(error).__name__}: {error}"
    complain(f"{about}: {text}" if about else text)
    return BAD_INPUT if is_plain and not isinstance(error, FaultError) else CRASHED


def give_streams() -> None:
    """A program that was started with no console has none."""
    for name in "stdout", "stderr":
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115


def save(spec: ExportSpec, path: Path, items: range) -> None:
    try:
        if is_saved_work(path):
            raise UsageError("This holds a saved figure, set or progress. Choose another name.")
        most = spec.format_of(path).most
        if size_of(items) > most:
            raise UsageError("Too much for one file. Use --limit {most} or less.", most=most)
        with closing(spec.save(path, items)) as work:
            with_progress(work)
    except PuzzleError as error:
        raise UsageError("{path}: {error}", path=path, error=error) from error


def with_progress(shares: Iterable[float | None]) -> None:
    """Run some work. If it takes long, show a bar on a terminal's standard error."""
    due, shown, share = monotonic() + _QUIET_SECONDS, False, 0.0
    try:
        for latest in shares:
            exit_if_asked()
            share = latest or share
            if monotonic() > due and sys.stderr.isatty():
                bar = ("#" * round(share * _BAR_WIDTH)).ljust(_BAR_WIDTH, ".")
                print(f"\r[{bar}] {share:4.0%}", end="", file=sys.stderr, flush=True)
                due, shown = monotonic() + 0.1, True
    finally:
        if shown:
            print("\r" + " " * (_BAR_WIDTH + 7), end="\r", file=sys.stderr, flush=True)
