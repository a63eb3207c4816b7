"""What is said of an exception, in place of a traceback."""

import re
from typing import TYPE_CHECKING

from puzzlescope_core.deferred import deferred
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.limits import MOST_MEGABYTES
from puzzlescope_core.learner.record import Outcome, Verdict

if TYPE_CHECKING:
    import difflib
    import traceback
else:
    difflib = deferred("difflib")
    traceback = deferred("traceback")


WINDOW_MODULES = "tkinter", "turtle", "pygame"
"""A program that imports one of these would open a window and wait in it."""

_LONGEST_CAUSE = 200
_BRACED_LANGUAGE = re.compile(
    r"^\s*(#include\s*<|public\s+(class|static)\b|(static\s+)?void\s)", re.M
)


def syntax_verdict(error: Exception, source: str) -> Verdict:
    if _BRACED_LANGUAGE.search(source):
        words = PuzzleError(
            "This is not Python. Run it in its own language, and paste or open what it printed."
        )
        return Verdict(Outcome.ERROR, (words,))
    line, cause = getattr(error, "lineno", None) or 1, getattr(error, "msg", str(error))
    words = PuzzleError("Python cannot read line {line}: {cause}", line=line, cause=_ended(cause))
    return Verdict(Outcome.ERROR, (words,), line)


def exception_verdict(error: BaseException, line: int | None) -> Verdict:
    if isinstance(error, MemoryError):
        words = PuzzleError(
            "The program was stopped at line {line}, for it needs more than {most} MB of memory.",
            line=line,
            most=MOST_MEGABYTES,
        )
        return Verdict(Outcome.STOPPED, (words,), line)
    if isinstance(error, ImportError) and (error.name or "").partition(".")[0] in WINDOW_MODULES:
        words = PuzzleError(
            "The program draws in a window of its own, with {module}, so it cannot play here.",
            module=error.name,
        )
        return Verdict(Outcome.UNREADABLE, (words,), line)
    if isinstance(error, PuzzleError):
        where = PuzzleError("Line {line} fails.", line=line)
        return Verdict(Outcome.ERROR, (where, PuzzleError(error.template, **error.values)), line)
    cause = _ended(_cause_of(error))
    if line is None:
        return Verdict(Outcome.ERROR, (PuzzleError("The call fails with {cause}", cause=cause),))
    words = PuzzleError("Line {line} fails with {cause}", line=line, cause=cause)
    return Verdict(Outcome.ERROR, (words, *_suggestion(error)), line)


def _cause_of(error: BaseException) -> str:
    text = list(traceback.TracebackException(type(error), error, None).format_exception_only())[-1]
    return text.partition(". Did you")[0]


def _suggestion(error: BaseException) -> list[PuzzleError]:
    """The name that a misspelt one is nearest to."""
    trace, names = error.__traceback__, []
    while trace and trace.tb_next:
        trace = trace.tb_next
    if isinstance(error, NameError) and trace:
        names = [*trace.tb_frame.f_locals, *trace.tb_frame.f_globals]
    elif isinstance(error, AttributeError):
        names = [name for name in dir(type(error.obj)) if not name.startswith("_")]
    nearest = difflib.get_close_matches(getattr(error, "name", None) or "", names, 1)
    return [PuzzleError("Did you mean {name}?", name=name) for name in nearest]


def _ended(text: str) -> str:
    text = " ".join(text.split())[:_LONGEST_CAUSE]
    return text if text.endswith((".", "?", "!")) else text + "."
