"""Runs one command within limits of time, memory and output, and types its answers."""

import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Thread
from time import monotonic, sleep
from typing import IO

from puzzlescope_core.learner import limits
from puzzlescope_core.learner.languages.sandbox import confine
from puzzlescope_core.learner.running.runner import is_overfull
from puzzlescope_core.learner.runs import Cut

if sys.platform != "win32":
    import fcntl
    import resource
    import termios

_SECONDS_BETWEEN_LOOKS = 0.002
_QUIET_SECONDS = 0.05
_MOST_COMPLAINT_BYTES = 100_000


@dataclass(frozen=True)
class Command:
    words: Sequence[str]
    folder: Path
    """The only one in which it may write."""
    environment: Mapping[str, str]
    seconds: float
    megabytes: int
    readable: Sequence[Path] | None
    """None if it is trusted, and so not confined."""
    is_compiler: bool = False
    most_bytes: int = limits.MOST_PRINTED_BYTES


@dataclass
class Finished:
    output: bytearray = field(default_factory=bytearray)
    complaints: bytearray = field(default_factory=bytearray)
    status: int = 0
    cut: Cut | None = None
    """Set if it was ended from outside."""
    answers_taken: int = 0
    """One more than there were, if it asked for another."""
    printed_before_end_of_input: int | None = None
    """If it waited for that other one: how many bytes it had printed by then."""


def run(command: Command, answers: Sequence[str] = (), reads_ahead: bool = False) -> Finished:
    """Each answer is typed once the one before is read, which tells how many were asked for."""
    finished, pipe = Finished(), subprocess.PIPE
    with subprocess.Popen(
        command.words,
        0,
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        cwd=command.folder,
        env=command.environment,
        preexec_fn=_limiting(command),
    ) as child:
        assert child.stdin and child.stdout and child.stderr
        readers = [
            Thread(target=_gather, args=(child.stdout, finished.output, command.most_bytes)),
            Thread(target=_gather, args=(child.stderr, finished.complaints, _MOST_COMPLAINT_BYTES)),
        ]
        for reader in readers:
            reader.daemon = True
            reader.start()
        typist = _Typist(child.stdin, answers, finished, reads_ahead or sys.platform == "win32")
        deadline = monotonic() + command.seconds
        while child.poll() is None and not finished.cut:
            typist.go_on()
            sleep(_SECONDS_BETWEEN_LOOKS)
            finished.cut = _limit_passed(command, finished, deadline)
        child.kill()
        finished.status = child.wait()
        typist.count()
        for reader in readers:
            reader.join(1)  # a compiler's own child may still hold the pipe
    finished.cut = finished.cut or _limit_passed(command, finished, monotonic() + 1)
    return finished


class _Typist:
    def __init__(
        self, keys: IO[bytes], answers: Sequence[str], finished: Finished, at_once: bool
    ) -> None:
        self._keys, self._finished = keys, finished
        self._lines = [f"{answer}\n".encode(errors="replace") for answer in (*answers, "")]
        self._typed, self._printed, self._quiet_since = 0, 0, monotonic()
        if at_once:
            self._type(b"".join(self._lines[:-1]))
            keys.close()

    def go_on(self) -> None:
        """After the answers comes an empty line, and if it then waits, the end of the input."""
        self.count()
        printed = len(self._finished.output)
        if self._finished.answers_taken < len(self._lines) or printed != self._printed:
            self._printed, self._quiet_since = printed, monotonic()
        if self._keys.closed or self._finished.answers_taken < self._typed:
            return
        if self._typed < len(self._lines):
            self._type(self._lines[self._typed])
            self._typed += 1
        elif monotonic() > self._quiet_since + _QUIET_SECONDS:
            self._finished.printed_before_end_of_input = printed
            self._keys.close()

    def count(self) -> None:
        if sys.platform != "win32" and not self._keys.closed:
            is_waiting = any(fcntl.ioctl(self._keys, termios.FIONREAD, bytes(4)))
            self._finished.answers_taken = self._typed - is_waiting

    def _type(self, data: bytes) -> None:
        with suppress(OSError):  # it has ended, or closed its input
            self._keys.write(data[:4096])  # which any pipe takes without waiting


def _gather(stream: IO[bytes], kept: bytearray, most: int) -> None:
    with suppress(OSError, ValueError):
        while data := stream.read(1 << 16):
            kept += data if len(kept) <= most else b""


def _limit_passed(command: Command, finished: Finished, deadline: float) -> Cut | None:
    if len(finished.output) > command.most_bytes:
        return Cut.OUTPUT
    if monotonic() > deadline:
        return Cut.TIME
    return Cut.FILES if is_overfull(command.folder) else None


def _limiting(command: Command) -> Callable[[], None] | None:
    if sys.platform == "win32":
        return None

    def limit() -> None:
        for kind, most in (
            (resource.RLIMIT_AS, command.megabytes << 20),
            (resource.RLIMIT_FSIZE, limits.MOST_FILE_MEGABYTES << 20),
            (resource.RLIMIT_CPU, 2 * round(command.seconds) + 1),
            (resource.RLIMIT_NOFILE, 256),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):  # there is a tighter one already
                resource.setrlimit(kind, (most, most))
        if command.readable is not None:
            confine(command.readable, command.folder, command.is_compiler)

    return limit
