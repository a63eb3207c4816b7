"""Requests to stop, which end the program in good order so that no unfinished file is left."""

import signal
from collections.abc import Callable


def on_request_to_stop(stop: Callable[[int], object]) -> None:
    """For Ctrl+C, `kill` and a closed terminal. `stop` gets the status that a shell expects."""
    for name in "SIGINT", "SIGTERM", "SIGHUP":
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
            signal.signal(number, lambda number, _: stop(128 + number))
