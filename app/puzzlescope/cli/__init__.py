"""The command line. docs/command-line.md describes it."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from puzzlescope.cli.arguments import parse
from puzzlescope.cli.output import BAD_INPUT, complain, give_streams, status_after
from puzzlescope.common.signals import exit_now, on_request_to_stop

__all__ = ["main"]

_INTERRUPTED = 130
_CLOSED_PIPE = errno.EPIPE, errno.EINVAL  # the second is what Windows says


def main(arguments: Sequence[str] | None = None) -> int:
    give_streams()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a figure's name may be in any script
    try:
        options = parse(arguments)
        if arguments is None:  # a program that calls this keeps its own handlers
            on_request_to_stop(exit_now)
        # Each command imports only what it needs, so that all start quickly.
        status: int = import_module(f"puzzlescope.cli.{options.module}").run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python would try standard output again on its way out, and report the failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in _CLOSED_PIPE:
            return 0
        complain(str(error))
        return BAD_INPUT
    except Exception as error:
        return status_after(error)
    return status
