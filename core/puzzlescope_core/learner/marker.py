"""The process that marks one program: it takes a job on standard input, and answers with reports.

The program itself runs further in, by a `Runner`. So it cannot touch its own verdict, and
whatever happens here leaves the window and the next program's marking alone.
"""

import tempfile
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import BinaryIO, NoReturn

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.decoding import decoded
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.plain_data import encoded
from puzzlescope_core.learner.processes import die, lead_a_group, take_streams
from puzzlescope_core.learner.report import Need, Report, not_judged
from puzzlescope_core.learner.running.confined import ConfinedRunner
from puzzlescope_core.learner.running.runner import Runner
from puzzlescope_core.learner.running.trusted import TrustedRunner


def main() -> NoReturn:
    lead_a_group()
    tempfile.tempdir = str(Path.cwd())  # which the parent deletes, however this process ends
    from_parent, to_parent = take_streams()
    module, _, name = from_parent.readline().decode().strip().rpartition(".")
    job: Job[Report] = decoded(from_parent.readline(), getattr(import_module(module), name))
    Thread(target=_die_with_parent, args=[from_parent], daemon=True).start()

    def send(report: Report) -> None:
        to_parent.write(encoded(report) + b"\n")
        to_parent.flush()

    def tell_of_preparing(step: int, steps: int) -> None:
        send(replace(job.report_only(None), preparing=(step, steps)))

    @cache
    def runner() -> Runner:
        if job.program.is_trusted:
            return TrustedRunner()
        return ConfinedRunner(tell_of_preparing)

    try:
        send(job.mark(runner, send))
    except PuzzleError as error:  # the confined Python could not be prepared
        send(job.report_only(not_judged(error, need=Need.TRUST)))
    except Exception as error:  # a fault of ours must not pass for the program's
        cause = f"{type(error).__name__}: {error}"
        send(job.report_only(not_judged(PuzzleError("Something went wrong: {cause}", cause=cause))))
    finally:
        die()


def _die_with_parent(from_parent: BinaryIO) -> None:
    from_parent.read()
    die()


if __name__ == "__main__":
    main()
