"""The facts about an exception that ended a run."""

from difflib import get_close_matches
from traceback import TracebackException
from types import ModuleType

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.runs import Cut, Ending

_LONGEST_TEXT = 300


def ending_by(error: BaseException, line: int | None) -> Ending:
    summary = TracebackException(type(error), error, None)
    last_line = list(summary.format_exception_only())[-1].partition(". Did you")[0]
    is_lookup = isinstance(error, NameError | AttributeError | ImportError)
    missing = str(getattr(error, "name", None) or "") if is_lookup else ""
    return Ending(
        Cut.EXCEPTION,
        line,
        type(error).__name__,
        last_line[:_LONGEST_TEXT],
        missing,
        _name_of(error.obj) if isinstance(error, AttributeError) else "",
        "".join(get_close_matches(missing, _names_at_hand(error), 1)),
        error if isinstance(error, PuzzleError) else None,
    )


def _name_of(owner: object) -> str:
    return owner.__name__ if isinstance(owner, ModuleType) else type(owner).__name__


def _names_at_hand(error: BaseException) -> list[str]:
    trace = error.__traceback__
    while trace and trace.tb_next:
        trace = trace.tb_next
    if isinstance(error, NameError) and trace:
        return [*trace.tb_frame.f_locals, *trace.tb_frame.f_globals]
    if isinstance(error, AttributeError):
        return [name for name in dir(type(error.obj)) if not name.startswith("_")]
    return []
