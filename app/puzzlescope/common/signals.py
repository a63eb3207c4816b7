"""Requests to stop, which end the program in good order so that no unfinished file is left."""

import signal
import sys
from collections.abc import Callable

_asked_statuses: list[int] = []


def on_request_to_stop(stop: Callable[[int], object]) -> None:
    """For Ctrl+C, `kill` and a closed terminal. `stop` gets the status that a shell expects."""
    for name in "SIGINT", "SIGTERM", "SIGHUP":
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda number, _: stop(128 + number))


def exit_now(status: int) -> None:
    """A `stop` for a program with no event loop."""
    _asked_statuses.append(status)
    sys.exit(status)


def exit_if_asked() -> None:
    """PySide swallows an exit that is raised while it makes a class, so it is raised again."""
    if _asked_statuses:
        sys.exit(_asked_statuses[0])
