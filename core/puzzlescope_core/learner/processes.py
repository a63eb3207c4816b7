"""Starting our own child processes, and making sure that none outlives its parent."""

import ctypes
import os
import signal
import sys
from contextlib import suppress
from typing import BinaryIO, NoReturn

MARKER = "puzzlescope_core.learner.marker"
TRUSTED_CHILD = "puzzlescope_core.learner.running.trusted"
CHILD_ARGUMENT = "--run-as-child"
"""A bundle has no Python to start. This and a module's name make the bundle itself that child."""

_EXTENDED_LIMITS, _KILL_ON_CLOSE = 9, 0x2000  # for Windows' job objects


def command_for(module: str) -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, CHILD_ARGUMENT, module]
    return [sys.executable, "-P", "-m", module]


def child_environment() -> dict[str, str]:
    return {
        **os.environ,
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, filter(None, sys.path))),
        "PYTHONHASHSEED": "0",  # so that a loop over a set runs the same way each time
        "OPENBLAS_NUM_THREADS": "1",  # each of NumPy's threads would reserve memory
    }


def take_streams() -> tuple[BinaryIO, BinaryIO]:
    """Return the pipes from and to the parent, where nothing else reads or writes them."""
    from_parent, to_parent = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    for stream in 0, 1, 2:
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    return from_parent, to_parent


def lead_a_group() -> None:
    """Make all that this process starts end with it."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))  # only our end closes it
        limits = (ctypes.c_uint32 * 36)()  # JOBOBJECT_EXTENDED_LIMIT_INFORMATION
        limits[4] = _KILL_ON_CLOSE
        kernel.SetInformationJobObject(job, _EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))
    else:
        with suppress(OSError):
            os.setsid()


def end_group(leader: int) -> None:
    """On Windows, ending the leader does this."""
    if sys.platform != "win32" and leader > 0:
        with suppress(OSError):
            os.killpg(leader, signal.SIGKILL)


def die() -> NoReturn:
    end_group(os.getpid())
    os._exit(0)
