"""Reads from a compiler's or a program's complaints why it has ended."""

import re
import signal

from puzzlescope_core.learner.languages.process import Finished
from puzzlescope_core.learner.runs import Cut, Ending

_FULL_STACK = re.compile(r"StackOverflowError|Maximum call stack size")
_FULL_MEMORY = re.compile(r"OutOfMemoryError|bad_alloc|heap out of memory")
_THROWN = re.compile(
    r'^Exception in thread ".*?" (?:\w+\.)*(.*)|^(\w*Error\b.*)|after throwing an instance of (.*)',
    re.MULTILINE,
)
_FROM_BAD_TEXT = re.compile(r"InputMismatch|NumberFormat|NoSuchElement|invalid_argument")
_SIGNALS = {
    signal.SIGSEGV: "Segmentation fault",
    signal.SIGFPE: "Division by zero",
    signal.SIGABRT: "Aborted",
}


def compilers_refusal(finished: Finished, main_file: str) -> Ending:
    """Name the first error. It has a line only if it is in the program's own file."""
    text = finished.complaints.decode(errors="replace")
    if error := re.search(r"^(.*?):(\d+):(?:\d+:)? (?:fatal )?error: (.*)", text, re.MULTILINE):
        symbol = re.search(
            r"^\s+symbol: +(.*)", text[error.end() :].split("error:")[0], re.MULTILINE
        )
        cause = f"{error[3]}: {symbol[1]}" if symbol else error[3]
        if error[1] == main_file:
            return Ending(Cut.COMPILER, int(error[2][:9]), text=cause)
        return Ending(Cut.COMPILER, text=f"{error[1]}:{error[2]}: {cause}")
    linker = re.search(r"(undefined reference|multiple definition).*", text)
    cause = (
        linker[0] if linker else text.strip().split("\n")[0] or f"{finished.cut or finished.status}"
    )
    return Ending(Cut.COMPILER, text=cause)


def ending_of(finished: Finished, main_file: str) -> Ending | None:
    """A status other than 0 is no fault by itself, since `void main` leaves any."""
    if finished.cut:
        return Ending(finished.cut)
    text = finished.complaints.decode(errors="replace") if finished.status else ""
    place = re.search(rf"{re.escape(main_file)}:(\d{{1,9}})", text)
    line = int(place[1]) if place else None
    if _FULL_STACK.search(text):
        return Ending(Cut.DEPTH)
    if _FULL_MEMORY.search(text):
        return Ending(Cut.EXCEPTION, line, "MemoryError")
    if thrown := _THROWN.search(text):
        cause = next(filter(None, thrown.groups()), "")
        if cause.startswith("SyntaxError"):
            return Ending(Cut.COMPILER, line, text=cause)
        name = (
            "ValueError" if _FROM_BAD_TEXT.search(cause) else "Exception"
        )  # as Python would have it
        return Ending(Cut.EXCEPTION, line, name, cause)
    if finished.status < 0:
        cause = next((v for k, v in _SIGNALS.items() if k == -finished.status), None)
        return Ending(Cut.EXCEPTION, None, "Exception", cause) if cause else Ending(Cut.SILENCE)
    return None
