"""The parent's side: starting a marker, reading its reports, and ending it."""

import os
import subprocess
from collections.abc import Callable
from contextlib import suppress
from tempfile import TemporaryDirectory
from threading import Timer
from typing import Generic, Protocol, TypeVar

from puzzlescope_core.learner.decoding import decoded
from puzzlescope_core.learner.faults import silence
from puzzlescope_core.learner.plain_data import encoded
from puzzlescope_core.learner.processes import MARKER, child_environment, command_for, end_group
from puzzlescope_core.learner.report import Report, Verdict
from puzzlescope_core.learner.running.runner import Runner
from puzzlescope_core.learner.source import Program

MOST_AT_ONCE = min(os.cpu_count() or 1, 4)
PATIENCE_SECONDS = 300
"""After this a marker is ended. It holds each run to its own, shorter limit."""

Reported = TypeVar("Reported", bound=Report, covariant=True)


class Job(Protocol[Reported]):
    """A dataclass of plain data: a program with its task."""

    @property
    def program(self) -> Program: ...

    def mark(self, runner: Callable[[], Runner], preview: Callable[[Report], None]) -> Reported:
        """Run the program and judge it. Only the marker calls this."""

    def report_only(self, verdict: Verdict | None) -> Reported:
        """Return the report on a program that left no record."""


def marker_command() -> list[str]:
    return command_for(MARKER)


def packed(job: Job[Report]) -> bytes:
    """Return what the marker reads. Its input must then stay open, since its closing ends it."""
    return f"{type(job).__module__}.{type(job).__name__}\n".encode() + encoded(job) + b"\n"


class Inbox(Generic[Reported]):
    """Puts a job's reports together from the pieces in which they arrive."""

    def __init__(self, job: Job[Reported]) -> None:
        self.last = job.report_only(silence())
        """The report with the verdict, or what is to be said if none comes."""
        self._bytes = bytearray()

    def take(self, data: bytes) -> list[Reported]:
        """Return the previews that are now complete."""
        self._bytes += data
        if b"\n" not in data:
            return []
        *lines, self._bytes = self._bytes.split(b"\n")
        reports = [decoded(line, type(self.last)) for line in lines]
        self.last = next((report for report in reports if report.verdict), self.last)
        return [report for report in reports if not report.verdict]


def run_and_wait(job: Job[Reported], started: Callable[[int], object] = id) -> Reported:
    """`started` gets the marker's process id, with which another thread can end it."""
    pipe, nothing, inbox = subprocess.PIPE, subprocess.DEVNULL, Inbox(job)
    with (
        TemporaryDirectory(prefix="puzzlescope-", ignore_cleanup_errors=True) as folder,
        subprocess.Popen(
            marker_command(), 0, None, pipe, pipe, nothing, cwd=folder, env=child_environment()
        ) as marker,
    ):
        assert marker.stdin and marker.stdout
        started(marker.pid)

        def end() -> None:
            end_group(marker.pid)
            marker.kill()

        timer = Timer(PATIENCE_SECONDS, end)
        timer.start()
        try:
            with suppress(OSError):  # it has died already
                marker.stdin.write(packed(job))
            while data := marker.stdout.read(1 << 20):
                inbox.take(data)
        finally:
            timer.cancel()
            end()
    return inbox.last
