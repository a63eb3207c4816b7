"""Waits for one run, holds it to its limits from outside, and checks what it sends."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from tempfile import TemporaryDirectory
from time import monotonic

from puzzlescope_core.learner import limits
from puzzlescope_core.learner.decoding import decoded
from puzzlescope_core.learner.runs import Cut, Ending, Order, Run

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

    def run(self, order: Order, on_preview: Callable[[Run], object] = id) -> Run:
        mail = Mail()
        with TemporaryDirectory(prefix="puzzlescope-", ignore_cleanup_errors=True) as folder:
            end = self.start(order, Path(folder), mail)
            try:
                deadline = monotonic() + order.seconds + _SECONDS_TO_REPORT
                run = _next_run(mail, Path(folder), deadline)
                if run.is_preview:
                    on_preview(run)
                    run = _next_run(mail, Path(folder), deadline)
                return _cut_off(Cut.SILENCE) if run.is_preview else run
            finally:
                end()


def _next_run(mail: Mail, folder: Path, deadline: float) -> Run:
    while True:
        try:
            message = mail.get(timeout=_SECONDS_BETWEEN_LOOKS)
        except Empty:
            if _is_overfull(folder):
                return _cut_off(Cut.FILES)
            if monotonic() > deadline:
                return _cut_off(Cut.SILENCE)
        else:
            return _cut_off(message) if isinstance(message, Cut) else _checked(message)


def _checked(message: bytes) -> Run:
    if len(message) <= limits.MOST_MESSAGE_BYTES:
        with suppress(ValueError):
            if (run := decoded(message, Run)).is_consistent():
                return run
    return _cut_off(Cut.SILENCE)


def _cut_off(cut: Cut) -> Run:
    return Run(Ending(cut))


def _is_overfull(folder: Path) -> bool:
    room = limits.MOST_FILE_MEGABYTES << 20
    for parent, folders, files in os.walk(folder):
        for name in *folders, *files:
            with suppress(OSError):
                room -= max(Path(parent, name).lstat().st_size, _BYTES_PER_FILE)
            if room < 0:
                return True
    return False
