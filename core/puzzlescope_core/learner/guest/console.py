"""The standard streams of a learner's program: what it prints is kept, and answers are typed."""

import builtins
import io
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

_INPUT, _OUTPUT, _ERRORS = 0, 1, 2


class _Keyboard(io.RawIOBase):
    """Gives one line each time that it is read, as a terminal does."""

    def __init__(self, next_line: Callable[[], str]) -> None:
        self._next_line, self._unread = next_line, b""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return _INPUT

    def readinto(self, buffer: Any) -> int:
        self._unread = self._unread or self._next_line().encode()
        data, self._unread = self._unread[: len(buffer)], self._unread[len(buffer) :]
        buffer[: len(data)] = data
        return len(data)

    def close(self) -> None:
        """A program may wrap the stream anew, and drop the old wrapper."""


class _Screen(io.BytesIO):
    def __init__(self, take: Callable[[str], None]) -> None:
        self._take = take

    def fileno(self) -> int:
        return _OUTPUT

    def write(self, data: Any) -> int:
        self._take(str(data, "utf-8", "replace"))
        return len(data)

    def close(self) -> None:
        """A program may wrap the stream anew, and drop the old wrapper."""


def connect(take: Callable[[str], None], next_line: Callable[[], str]) -> None:
    """Replace the streams, also for a program that opens, reads or writes them by their numbers."""
    keyboard, screen = _Keyboard(next_line), _Screen(take)
    streams: dict[int, Any] = {
        _INPUT: io.BufferedReader(keyboard),
        _OUTPUT: screen,
        _ERRORS: screen,
    }
    real_open, real_read, real_write = io.open, os.read, os.write

    def open_any(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
        if type(file) is not int or file not in streams:
            return real_open(file, mode, *arguments, **options)
        if "b" in mode:
            return streams[file]
        return io.TextIOWrapper(streams[file], "utf-8", "replace", "\n", write_through=True)

    def read_any(file: int, size: int) -> Any:
        return keyboard.read(size) if file == _INPUT else real_read(file, size)

    def write_any(file: int, data: Any) -> int:
        return screen.write(data) if file in (_OUTPUT, _ERRORS) else real_write(file, data)

    vars(os).update(read=read_any, write=write_any)
    vars(io).update(open=open_any)
    vars(builtins).update(open=open_any, print=partial(print, flush=True))
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        vars(sys).update(dict.fromkeys((name, f"__{name}__"), open_any(number)))
