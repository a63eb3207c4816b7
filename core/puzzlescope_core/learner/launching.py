"""The parent's side: starting a child, reading its reports, and ending it.

Messages are pickles. The child has the user's own rights, so trusting it gives it nothing more.
"""

import os
import pickle
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol, TypeVar

from puzzlescope_core.deferred import deferred
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.record import Outcome, Report, Verdict

if TYPE_CHECKING:
    import subprocess
    import tempfile
    import threading
else:
    subprocess = deferred("subprocess")
    tempfile = deferred("tempfile")
    threading = deferred("threading")


CHILD_ARGUMENT = "--run-as-child"
"""Makes a bundled program the child, since a bundle has no Python to start."""

HEADER_BYTES = 8

Reported = TypeVar("Reported", bound=Report, covariant=True)


class Job(Protocol[Reported]):
    @property
    def source(self) -> str: ...
    @property
    def seconds(self) -> int:
        """Of processor time."""

    def carry_out(self, send: Callable[[Report], None]) -> None:
        """In the child. Sending a report that has a verdict ends the process."""

    def report_only(self, verdict: Verdict | None) -> Reported:
        """For a run that left no record."""


def child_command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, CHILD_ARGUMENT]
    return [sys.executable, "-P", "-m", "puzzlescope_core.learner.child"]


def child_environment() -> dict[str, str]:
    return {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, filter(None, sys.path))),
        "PYTHONHASHSEED": "0",  # so that a loop over a set runs the same way each time
        "OPENBLAS_NUM_THREADS": "1",  # each of NumPy's threads would reserve memory
    }


def patience(job: Job[Report]) -> int:
    """Seconds on the clock, after which a child that has not stopped itself is ended."""
    return 3 * job.seconds


def end_child(process_id: int) -> None:
    """With whatever it has started, where the system has groups of processes."""
    if sys.platform != "win32" and process_id > 0:
        with suppress(OSError):
            os.killpg(process_id, signal.SIGKILL)


def packed(message: object) -> bytes:
    data = pickle.dumps(message)
    return len(data).to_bytes(HEADER_BYTES) + data


class Inbox:
    """Puts reports together from the pieces in which they arrive."""

    def __init__(self) -> None:
        self._bytes = bytearray()

    def take(self, data: bytes) -> list[Report]:
        self._bytes += data
        reports = []
        while len(self._bytes) >= (
            end := HEADER_BYTES + int.from_bytes(self._bytes[:HEADER_BYTES])
        ):
            with memoryview(self._bytes) as view:
                reports.append(pickle.loads(view[HEADER_BYTES:end]))
            del self._bytes[:end]
        return reports

    @staticmethod
    def silence() -> Verdict:
        """What is said of a child that ended, or was ended, with no verdict."""
        words = PuzzleError(
            "The program was stopped: one line ran past the limit of time or memory, "
            "or ended Python itself."
        )
        return Verdict(Outcome.STOPPED, (words,))


def run_and_wait(job: Job[Reported], started: Callable[[int], object] = id) -> Report:
    """`started` gets the child's process id, with which another thread can end it."""
    with (
        tempfile.TemporaryDirectory(prefix="puzzlescope-", ignore_cleanup_errors=True) as folder,
        subprocess.Popen(
            child_command(),
            0,
            None,
            subprocess.PIPE,
            subprocess.PIPE,
            subprocess.DEVNULL,
            cwd=folder,
            env=child_environment(),
        ) as child,
    ):
        assert child.stdin and child.stdout
        started(child.pid)

        def end() -> None:
            end_child(child.pid)
            child.kill()

        timer, inbox = threading.Timer(patience(job), end), Inbox()
        timer.start()
        try:
            with suppress(BrokenPipeError):
                child.stdin.write(packed(job))  # it stays open: its closing ends the child
            while data := child.stdout.read(1 << 20):
                for report in inbox.take(data):
                    if report.verdict:
                        return report
        finally:
            timer.cancel()
            end()
    return job.report_only(inbox.silence())
