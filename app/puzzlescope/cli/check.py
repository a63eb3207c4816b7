"""`puzzlescope check`: runs learners' programs, and gives a line on each."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
from pathlib import Path
from threading import get_ident
from typing import TYPE_CHECKING

from puzzlescope.cli.output import UsageError, printable
from puzzlescope_core import PuzzleError
from puzzlescope_core.deferred import deferred
from puzzlescope_core.learner import (
    Job,
    Outcome,
    Report,
    Verdict,
    end_child,
    read_source,
    run_and_wait,
    text_of,
)

if TYPE_CHECKING:
    import puzzlescope.cli.code as code
    import puzzlescope_core.hanoi as core_hanoi
    import puzzlescope_core.learner.hanoi as learner_hanoi
    import puzzlescope_core.learner.tiler as tiler
    import puzzlescope_core.tangram as core_tangram
else:
    code = deferred("puzzlescope.cli.code")
    core_hanoi = deferred("puzzlescope_core.hanoi")
    learner_hanoi = deferred("puzzlescope_core.learner.hanoi")
    tiler = deferred("puzzlescope_core.learner.tiler")
    core_tangram = deferred("puzzlescope_core.tangram")


_NOT_ALL_SOLVED = 1
_MOST_AT_ONCE = 4

JobFor = Callable[[str, bool], Job[Report]]
"""From a file's text, and whether it is Python."""


def run(options: Namespace) -> int:
    job_for = _hanoi(options) if options.puzzle == "hanoi" else _tangram(options)
    piped = sys.stdin.buffer.read() if "-" in options.files and sys.stdin else b""
    children: dict[int, list[int]] = {}  # by thread, the one that it is waiting for
    width, status = max(len(printable(name)) for name in options.files), 0

    def check(name: str) -> tuple[Verdict, dict[str, int | None]]:
        own = children[get_ident()] = []
        try:
            text = text_of(piped) if name == "-" else read_source(Path(name))
            job = job_for(text, name.lower().endswith((".py", ".pyw")))
            report = run_and_wait(job, own.append)
        except PuzzleError as error:
            report = job_for("", True).report_only(Verdict(Outcome.ERROR, (error,)))
        own.clear()
        assert report.verdict
        return report.verdict, report.figures()

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        for name, (verdict, figures) in zip(
            options.files, pool.map(check, options.files), strict=True
        ):
            if options.json:
                fields = {"verdict": verdict.outcome, "message": verdict.message}
                print(json.dumps({"file": name, **fields, "line": verdict.line, **figures}))
            else:
                message = printable(verdict.message).replace("→", "->")
                print(f"{printable(name):<{width}}  {verdict.outcome:<10}  {message}")
            sys.stdout.flush()
            status = status if verdict.outcome is Outcome.SOLVED else _NOT_ALL_SOLVED
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for child in chain(*children.values()):
            end_child(child)
    return status


def _hanoi(options: Namespace) -> JobFor:
    puzzle = core_hanoi.Puzzle(options.discs, options.pegs, options.rule)
    return lambda text, is_python: learner_hanoi.HanoiJob(text, puzzle, is_output=not is_python)


def _tangram(options: Namespace) -> JobFor:
    figure = core_tangram.figure_to_json(code.chosen_figure(options))

    def job_for(text: str, is_python: bool) -> tiler.TilerJob:
        if not is_python:
            raise UsageError("A tiler must be a Python file, with a name that ends in .py.")
        return tiler.TilerJob(text, figure)

    return job_for
