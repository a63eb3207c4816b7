"""What `check` and `lesson --results` share: finding the work, and running several jobs at once."""

import sys
from collections.abc import Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import chain
from pathlib import Path
from threading import get_ident

from puzzlescope.cli.output import UsageError, complain
from puzzlescope_core import PuzzleError
from puzzlescope_core.classwork.handed_in import HandIn, Sought, is_pile, lone_file, pile_in
from puzzlescope_core.learner.launching import MOST_AT_ONCE, Job, run_and_wait
from puzzlescope_core.learner.processes import end_group
from puzzlescope_core.learner.report import Report
from puzzlescope_core.learner.running.preparing import prepared
from puzzlescope_core.learner.source import PYTHON
from puzzlescope_core.work import finish


def hand_ins_named(names: Sequence[str], sought: Sought, scratch: Path) -> list[HandIn]:
    hand_ins = []
    for name in names:
        if not is_pile(Path(name)):
            hand_ins.append(lone_file(name))
            continue
        try:
            pile = finish(pile_in(Path(name), sought, scratch))
        except PuzzleError as error:
            raise UsageError("{name}: {error}", name=name, error=error) from error
        if pile.passed_over:
            complain(f"{name}: passed over {', '.join(pile.passed_over)}")
        if not pile.hand_ins:
            raise UsageError("{name}: there is nothing in it to mark.", name=name)
        hand_ins += pile.hand_ins
    return hand_ins


def reports_on(jobs: Sequence[tuple[Job[Report], Report | None]]) -> Generator[Report, None, None]:
    """Yield each job's report, in order. A job that comes with one is not run."""
    programs = [job.program for job, ready in jobs if not ready]
    if any(one.language == PYTHON and not one.is_trusted for one in programs):
        # Once and for all, or each marker would make its own.
        with suppress(PuzzleError):  # each program's own line will say so
            prepared(_tell_of_preparing)
    markers: dict[int, list[int]] = {}  # by thread, the one that it is waiting for

    def report_on(job: Job[Report], ready: Report | None) -> Report:
        own = markers[get_ident()] = []
        try:
            report = ready or run_and_wait(job, own.append)
        finally:
            own.clear()
        return report.failure or report

    pool = ThreadPoolExecutor(MOST_AT_ONCE)
    try:
        yield from pool.map(lambda pair: report_on(*pair), jobs)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        for marker in chain(*markers.values()):
            end_group(marker)


def _tell_of_preparing(step: int, steps: int) -> None:
    print(f"Preparing the confined Python, once: step {step} of {steps}", file=sys.stderr)
