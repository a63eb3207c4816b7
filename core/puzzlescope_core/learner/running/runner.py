"""Waits for one run, holds it to its limits from outside, and checks what it sends."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from time import monotonic
from typing import TypeVar

from puzzlescope_core.learner import limits
from puzzlescope_core.learner.decoding import decoded
from puzzlescope_core.learner.runs import Cut, Ending, Order, Run

OwnRun = TypeVar("OwnRun", bound=Run)

Mail = SimpleQueue[bytes | Cut]
"""What a run sends, and at last why it has ended if it never sent its whole record."""

_SECONDS_BETWEEN_LOOKS = 0.05
_SECONDS_TO_REPORT = 3
"""The tracer keeps the time itself, except within a single line."""
_BYTES_PER_FILE = 1 << 16  # so that a mass of empty files counts too


class Runner:
    """A subclass starts the Python that the program runs in."""

    is_confined: bool

    def start(self, order: Order, folder: Path, mail: Mail) -> Callable[[], object]:
        """Begin the run in that empty folder, and return a function that ends it."""
        raise NotImplementedError

    def run(
        self, order: Order, kind: type[OwnRun], on_preview: Callable[[OwnRun], object] = id
    ) -> OwnRun:
        mail = Mail()
        with TemporaryDirectory(prefix="puzzlescope-", ignore_cleanup_errors=True) as folder:
            end = self.start(order, Path(folder), mail)
            try:
                deadline = monotonic() + order.seconds + _SECONDS_TO_REPORT
                run = _next_run(kind, mail, Path(folder), deadline)
                if run.is_preview:
                    on_preview(run)
                    run = _next_run(kind, mail, Path(folder), deadline)
                return kind(Ending(Cut.SILENCE)) if run.is_preview else run
            finally:
                end()


def _next_run(kind: type[OwnRun], mail: Mail, folder: Path, deadline: float) -> OwnRun:
    while True:
        try:
            message = mail.get(timeout=_SECONDS_BETWEEN_LOOKS)
        except Empty:
            if is_overfull(folder):
                return kind(Ending(Cut.FILES))
            if monotonic() > deadline:
                return kind(Ending(Cut.SILENCE))
        else:
            return kind(Ending(message)) if isinstance(message, Cut) else _checked(kind, message)


def _checked(kind: type[OwnRun], message: bytes) -> OwnRun:
    if len(message) <= limits.MOST_MESSAGE_BYTES:
        with suppress(ValueError):
            if (run := decoded(message, kind)).is_consistent():
                return run
    return kind(Ending(Cut.SILENCE))


def is_overfull(folder: Path) -> bool:
    room = limits.MOST_FILE_MEGABYTES << 20
    for parent, folders, files in os.walk(folder):
        for name in *folders, *files:
            with suppress(OSError):
                room -= max(Path(parent, name).lstat().st_size, _BYTES_PER_FILE)
            if room < 0:
                return True
    return False
