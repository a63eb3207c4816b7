"""`puzzlescope check`: runs learners' programs, and gives a line on each."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path
from threading import get_ident

from puzzlescope.cli.output import UsageError, printable
from puzzlescope_core import PuzzleError
from puzzlescope_core.learner.launching import Job, run_and_wait
from puzzlescope_core.learner.processes import end_group
from puzzlescope_core.learner.report import Need, Outcome, Report, Verdict
from puzzlescope_core.learner.running.preparing import prepared
from puzzlescope_core.learner.source import Program, program_in, read_program
from puzzlescope_core.puzzles import own_module

_NOT_ALL_SOLVED = 1
_MOST_AT_ONCE = 4
_PYTHON_SUFFIXES = ".py", ".pyw", ".ipynb"
_HOW_TO_GIVE = {
    Need.FORMAT: "Say how a move is printed with --format.",
    Need.INPUT: "Give each answer with --input.",
    Need.CALL: "Give the call with --call.",
    Need.TRUST: "If you trust it, run it with --trust.",
}

JobFor = Callable[[Program], Job[Report]]


def run(options: Namespace) -> int:
    job_for: JobFor = own_module("puzzlescope.cli", options.puzzle, "check").jobs_for(options)
    piped = sys.stdin.buffer.read() if "-" in options.files and sys.stdin else b""
    markers: dict[int, list[int]] = {}  # by thread, the one that it is waiting for
    width, status = max(len(printable(name)) for name in options.files), 0
    if not options.trust and any(name.lower().endswith(_PYTHON_SUFFIXES) for name in options.files):
        # Once and for all, or each marker would make its own.
        with suppress(PuzzleError):  # each program's own line will say so
            prepared(_tell_of_preparing)

    def check(name: str) -> Report:
        own = markers[get_ident()] = []
        try:
            program = program_in(piped) if name == "-" else read_program(Path(name))
            if program.language == "python" and not name.lower().endswith(_PYTHON_SUFFIXES):
                return job_for(program).report_only(_misnamed())
            report = run_and_wait(job_for(replace(program, is_trusted=options.trust)), own.append)
        except PuzzleError as error:
            return job_for(Program("")).report_only(Verdict(Outcome.ERROR, (error,)))
        finally:
            own.clear()
        return report.failure or report

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        for name, report in zip(options.files, pool.map(check, options.files), strict=True):
            fields = _fields_of(name, report)
            print(json.dumps(fields) if options.json else _as_text(fields, width), flush=True)
            status = status if fields["verdict"] is Outcome.SOLVED else _NOT_ALL_SOLVED
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for marker in chain(*markers.values()):
            end_group(marker)
    return status


def _tell_of_preparing(step: int, steps: int) -> None:
    print(f"Preparing the confined Python, once: step {step} of {steps}", file=sys.stderr)


def _misnamed() -> Verdict:
    words = UsageError("This is Python, and was not run, since its name does not end in .py.")
    return Verdict(Outcome.UNREADABLE, (words,))


def _fields_of(name: str, report: Report) -> dict[str, object]:
    verdict = report.verdict
    assert verdict
    message = f"{verdict.message} {_HOW_TO_GIVE[verdict.need]}" if verdict.need else verdict.message
    return {
        "file": name,
        "verdict": verdict.outcome,
        "message": message,
        "line": verdict.line,
        "cause": verdict.cause,
        "language": report.language,
        **report.figures(),
    }


def _as_text(fields: dict[str, object], width: int) -> str:
    """After the sentence comes how the program was run and read, as the options that repeat it."""
    answers = fields.get("input")
    options = [
        ("--format", fields.get("format")),
        *(("--input", answer) for answer in (answers if isinstance(answers, list) else ())),
        ("--call", fields.get("call")),
    ]
    supplied = " ".join(f'{option} "{value}"' for option, value in options if value is not None)
    message = str(fields["message"]).replace("→", "->").replace("–", "-")
    message += f"  [{supplied}]" if supplied else ""
    name = printable(str(fields["file"]))
    return f"{name:<{width}}  {fields['verdict']:<10}  {printable(message)}"
