"""Runs a program in a CPython that is compiled to WebAssembly, under wasmtime.

Such a Python can reach only what it is given here: one empty folder, a clock, random numbers and
`send`. It has no environment, no way to start a program, and no network.
"""

import threading
from collections.abc import Callable
from itertools import count
from pathlib import Path

import wasmtime
from wasmtime.component import Component, Linker

from puzzlescope_core.learner import limits
from puzzlescope_core.learner.plain_data import encoded
from puzzlescope_core.learner.running.preparing import STACK_BYTES, prepared
from puzzlescope_core.learner.running.runner import Mail, Runner
from puzzlescope_core.learner.runs import Cut, Order

_MOST_MESSAGES = 2  # a preview, and the whole run


class ConfinedRunner(Runner):
    is_confined = True

    def __init__(self, on_preparing: Callable[[int, int], object]) -> None:
        self._engine, self._component = prepared(on_preparing)

    def start(self, order: Order, folder: Path, mail: Mail) -> Callable[[], object]:
        """A run that outlasts its time cannot be ended, and goes when its process does."""
        threading.stack_size(4 * STACK_BYTES)
        arguments = self._engine, self._component, order, folder, mail
        threading.Thread(target=_run, args=arguments, daemon=True).start()
        return lambda: None


def _run(
    engine: wasmtime.Engine, component: Component, order: Order, folder: Path, mail: Mail
) -> None:
    numbers = count(1)

    def send(_store: object, message: str) -> None:
        if next(numbers) <= _MOST_MESSAGES:
            mail.put(message.encode())

    cut = Cut.SILENCE
    try:
        linker, system = Linker(engine), wasmtime.WasiConfig()
        linker.add_wasip2()
        with linker.root() as imports:
            imports.add_func("send", send)
        system.preopen_dir(str(folder), "/")
        with wasmtime.Store(engine) as store:
            store.set_wasi(system)
            store.set_limits(memory_size=limits.MOST_MEGABYTES << 20)
            run = linker.instantiate(store, component).get_func(store, "run")
            assert run
            run(store, encoded(order).decode())
    except (wasmtime.WasmtimeError, wasmtime.Trap) as error:  # an ordinary exit raises one too
        if "call stack exhausted" in str(error):
            cut = Cut.DEPTH
    finally:
        mail.put(cut)
