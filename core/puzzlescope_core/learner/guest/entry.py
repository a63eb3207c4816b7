"""Where a run begins, confined or not."""

import json
import os
from collections.abc import Callable
from importlib import import_module

from puzzlescope_core.learner.plain_data import encoded
from puzzlescope_core.learner.runs import Run


def carry_out(order_as_json: str | bytes, send_bytes: Callable[[bytes], object]) -> None:
    """Run the program, send a preview if it takes long, send the whole run, and end this Python."""
    fields = json.loads(order_as_json)
    leave = os._exit

    def send(run: Run) -> None:
        send_bytes(encoded(run))
        if not run.is_preview:
            leave(0)  # so that no `except` of the program's can hold up its end

    import_module(fields["tracer"]).carry_out(fields, send)
