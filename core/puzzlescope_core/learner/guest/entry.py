"""Where a run begins, confined or not."""

import json
import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from puzzlescope_core.deferred import deferred
from puzzlescope_core.learner.guest.hanoi import HanoiTracer
from puzzlescope_core.learner.plain_data import encoded
from puzzlescope_core.learner.runs import Order, Resize, Run

if TYPE_CHECKING:
    import puzzlescope_core.learner.guest.tiler as tiler
else:
    tiler = deferred("puzzlescope_core.learner.guest.tiler")


def carry_out(order_as_json: str | bytes, send_bytes: Callable[[bytes], object]) -> None:
    """Run the program, send a preview if it takes long, send the whole run, and end this Python."""
    fields = json.loads(order_as_json)
    order = Order(**fields | {"resize": fields["resize"] and Resize(*fields["resize"])})
    leave = os._exit

    def send(run: Run) -> None:
        send_bytes(encoded(run))
        if not run.is_preview:
            leave(0)  # so that no `except` of the program's can hold up its end

    (tiler.TilerTracer if order.figure else HanoiTracer)(order, send).run()
