"""Runs a program in a child process that has the user's own rights, threads and packages."""

import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import IO

from puzzlescope_core.learner import limits
from puzzlescope_core.learner.guest.entry import carry_out
from puzzlescope_core.learner.plain_data import encoded
from puzzlescope_core.learner.processes import TRUSTED_CHILD, command_for, take_streams
from puzzlescope_core.learner.running.runner import Mail, Runner
from puzzlescope_core.learner.runs import Cut, Order

if sys.platform != "win32":
    import resource


class TrustedRunner(Runner):
    is_confined = False

    def start(self, order: Order, folder: Path, mail: Mail) -> Callable[[], object]:
        pipe, nothing = subprocess.PIPE, subprocess.DEVNULL
        child = subprocess.Popen(
            command_for(TRUSTED_CHILD), stdin=pipe, stdout=pipe, stderr=nothing, cwd=folder
        )
        assert child.stdin and child.stdout
        with suppress(OSError), child.stdin:
            child.stdin.write(encoded(order))
        Thread(target=_forward, args=(child.stdout, mail), daemon=True).start()

        def end() -> None:
            child.kill()
            child.wait()

        return end


def _forward(stream: IO[bytes], mail: Mail) -> None:
    with stream:
        while line := stream.readline(limits.MOST_MESSAGE_BYTES + 1):
            mail.put(line)
    mail.put(Cut.SILENCE)


def main() -> None:
    """Be the child."""
    orders, answers = take_streams()

    def send(message: bytes) -> None:
        answers.write(message + b"\n")
        answers.flush()

    def leave_the_record() -> None:
        sys.settrace(None)
        answers.close()

    if sys.platform != "win32":
        os.register_at_fork(after_in_child=leave_the_record)
        for kind, most in (
            (resource.RLIMIT_DATA, limits.MOST_MEGABYTES << 20),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError):  # there is a tighter one already
                resource.setrlimit(kind, (most, resource.getrlimit(kind)[1]))
    carry_out(orders.read(), send)


if __name__ == "__main__":
    main()
