"""The child process: it takes one job on standard input, and answers on standard output."""

import os
import pickle
import signal
import sys
from contextlib import suppress
from threading import Thread
from typing import TYPE_CHECKING, BinaryIO, NoReturn

from puzzlescope_core.deferred import deferred
from puzzlescope_core.learner.launching import HEADER_BYTES, packed
from puzzlescope_core.learner.limits import MOST_MEGABYTES
from puzzlescope_core.learner.record import Report

if TYPE_CHECKING:
    import resource
else:
    resource = deferred("resource")


__all__ = ["main"]

_SECONDS_TO_JUDGE = 5


def main() -> NoReturn:
    if sys.platform != "win32":
        with suppress(OSError):
            os.setsid()  # so that all it starts can be ended with it
    orders, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in 0, 1, 2:  # the learner's program must not write into the answers
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    job = pickle.loads(orders.read(int.from_bytes(orders.read(HEADER_BYTES))))
    Thread(target=_die_with_parent, args=[orders], daemon=True).start()
    _limit(round(job.seconds) + _SECONDS_TO_JUDGE)

    def send(report: Report) -> None:
        answers.write(packed(report))
        answers.flush()
        if report.verdict:
            _die()

    job.carry_out(send)
    _die()


def _limit(seconds: int) -> None:
    """The tracer keeps the time itself. This is for a single line that never ends."""
    if sys.platform != "win32":
        limits = {
            resource.RLIMIT_CPU: seconds,
            resource.RLIMIT_DATA: MOST_MEGABYTES << 20,
            resource.RLIMIT_FSIZE: 64 << 20,
            resource.RLIMIT_CORE: 0,
        }
        for kind, most in limits.items():
            with suppress(ValueError):  # there is a tighter one already
                resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))


def _die_with_parent(orders: BinaryIO) -> None:
    orders.read()
    _die()


def _die() -> NoReturn:
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


if __name__ == "__main__":
    main()
