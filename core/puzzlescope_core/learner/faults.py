"""What is said of a run that ended early, in place of a traceback."""

import sys
from importlib.machinery import PathFinder

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner import limits
from puzzlescope_core.learner.report import Need, Outcome, Verdict, not_judged
from puzzlescope_core.learner.runs import WINDOW_MODULES, Cut, Ending

_LONGEST_CAUSE = 200
_SIGNS_OF_CONFINEMENT = "start new thread", "does not support processes", "Not supported"


def not_run() -> Verdict:
    what = PuzzleError("This program is in none of the languages that can be run here.")
    return not_judged(what, PuzzleError("Run it yourself, and paste or open what it printed."))


def silence() -> Verdict:
    words = PuzzleError(
        "The program was stopped: it ran past a limit of time, memory or output, or broke down."
    )
    return Verdict(Outcome.STOPPED, (words,))


def verdict_on(ending: Ending, seconds: float, is_confined: bool) -> Verdict:
    line = ending.line
    match ending.cut:
        case Cut.SYNTAX:
            words = PuzzleError(
                "Python cannot read line {line}: {cause}", line=line, cause=_ended(ending.text)
            )
            return Verdict(Outcome.ERROR, (words,), line, line, mistake="syntax")
        case Cut.COMPILER:
            cause = _ended(ending.text)
            words = PuzzleError("Line {line} does not compile: {cause}", line=line, cause=cause)
            if not line:
                words = PuzzleError("The program does not compile: {cause}", cause=cause)
            return Verdict(Outcome.ERROR, (words,), line, line, mistake="syntax")
        case Cut.NO_MAIN:
            return not_judged(
                PuzzleError("The program has no main method. Add one that moves a tower.")
            )
        case Cut.EXCEPTION:
            return _exception(ending, is_confined)
        case Cut.NO_ENTRY:
            words = PuzzleError("Define a function solve(space, board, found), for Run to call.")
            return Verdict(Outcome.ERROR, (words,))
    if limit := _limit_reached(ending, seconds):
        mistake = "base-case" if ending.cut is Cut.DEPTH else ""
        return Verdict(Outcome.STOPPED, (limit,), line, mistake=mistake)
    return silence()


def _limit_reached(ending: Ending, seconds: float) -> PuzzleError | None:
    line = ending.line
    match ending.cut:
        case Cut.FILES:
            return PuzzleError(
                "The program was stopped, for it writes more than {most} MB of files.",
                most=limits.MOST_FILE_MEGABYTES,
            )
        case Cut.DEPTH if line is None:
            return PuzzleError(
                "The program's calls go ever deeper, and none returns. "
                "Is the base case missing, or never reached?"
            )
        case _ if line is None:
            return None
        case Cut.DEPTH:
            return PuzzleError(
                "Line {line} calls {name} again, with {most} calls open and none returning. "
                "Is the base case missing, or never reached?",
                line=line,
                name=ending.name[:_LONGEST_CAUSE],
                most=f"{limits.MOST_DEPTH:,}",
            )
        case Cut.OUTPUT:
            return PuzzleError(
                "The program was stopped at line {line}, for it prints too much. "
                "Is there an endless loop, or is the puzzle too large?",
                line=line,
            )
        case Cut.TIME:
            return PuzzleError(
                "The program was stopped at line {line}, still running after {seconds} "
                "seconds. Is there an endless loop, or is the puzzle too large?",
                line=line,
                seconds=f"{seconds:g}",
            )
        case Cut.LINES:
            return PuzzleError(
                "The program was stopped at line {line}, still running after {lines} lines. "
                "Is there an endless loop, or is the puzzle too large?",
                line=line,
                lines=f"{limits.MOST_EVENTS:,}",
            )
        case Cut.STANDSTILL:
            return PuzzleError(
                "The program was stopped at line {line}, in a loop in which no variable "
                "changes. What is to end it?",
                line=line,
            )
    return None


def _exception(ending: Ending, is_confined: bool) -> Verdict:
    line, cause = ending.line, _ended(ending.text)
    module = ending.missing.partition(".")[0] if ending.name == "ModuleNotFoundError" else ""
    if ending.name == "MemoryError":
        words = PuzzleError(
            "The program was stopped at line {line}, for it needs more than {most} MB of memory.",
            line=line,
            most=limits.MOST_MEGABYTES,
        )
        return Verdict(Outcome.STOPPED, (words,), line) if line else silence()
    if module in WINDOW_MODULES:
        words = PuzzleError(
            "The program draws in a window of its own, with {module}, so it cannot play here.",
            module=module,
        )
        return Verdict(Outcome.UNREADABLE, (words,), line)
    if ending.refusal:
        where = [PuzzleError("Line {line} fails.", line=line)] if line else []
        return Verdict(Outcome.ERROR, (*where, ending.refusal), line)
    if line is None:
        return Verdict(Outcome.ERROR, (PuzzleError("The run fails with {cause}", cause=cause),))
    words = PuzzleError("Line {line} fails with {cause}", line=line, cause=cause)
    if is_confined and (_is_installed(module) or _is_barred(ending)):
        why = PuzzleError(
            "A confined program has no packages, threads, other programs or network, "
            "so it is not judged."
        )
        return Verdict(Outcome.UNREADABLE, (words, why), line, need=Need.TRUST)
    if is_confined and ending.name in ("FileNotFoundError", "PermissionError"):
        return Verdict(Outcome.ERROR, (words, PuzzleError("It can see only its own files.")), line)
    if ending.nearest:
        hint = PuzzleError("Did you mean {name}?", name=ending.nearest[:_LONGEST_CAUSE])
        return Verdict(Outcome.ERROR, (words, hint), line, line)
    return Verdict(Outcome.ERROR, (words,), line)


def _is_installed(module: str) -> bool:
    is_name = module.isidentifier()
    return is_name and (module in sys.stdlib_module_names or bool(PathFinder.find_spec(module)))


def _is_barred(ending: Ending) -> bool:
    lacks_a_system_call = ending.owner in ("os", "socket", "signal") and not ending.nearest
    return lacks_a_system_call or any(sign in ending.text for sign in _SIGNS_OF_CONFINEMENT)


def _ended(text: str) -> str:
    text = " ".join(text.split())[:_LONGEST_CAUSE]
    return text if text.endswith((".", "?", "!")) else text + "."
