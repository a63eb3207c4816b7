"""How far a call has got, as a tree of calls shows it."""

from enum import Enum

from puzzlescope.common.i18n import tr_noop

KEY = tr_noop("Filled: open, as on the stack. ✓ done. Dashed: not begun. … has more calls inside.")


class CallState(Enum):
    NOT_BEGUN = tr_noop("not begun")
    RUNNING = tr_noop("running")
    WAITING = tr_noop("waiting for an inner call")
    DONE = tr_noop("done")

    @property
    def is_open(self) -> bool:
        return self in (CallState.RUNNING, CallState.WAITING)
