"""Marks what one learner has handed in, and gives the fields that `check` prints."""

from collections.abc import Callable
from dataclasses import replace

from puzzlescope_core.classwork.handed_in import HandIn
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.report import Outcome, Report, Verdict, not_judged
from puzzlescope_core.learner.source import LANGUAGES, Program, read_program

JobFor = Callable[[Program], Job[Report]]


def job_or_refusal(
    hand_in: HandIn, job_for: JobFor, is_trusted: bool
) -> tuple[Job[Report], Report | None]:
    """Return its job, and the report at once if there is nothing to run."""
    nothing = job_for(Program(""))
    if hand_in.path is None:
        assert hand_in.problem
        return nothing, replace(nothing.report_only(not_judged(hand_in.problem)), language=None)
    try:
        program = read_program(hand_in.path)
        if program.language not in (None, "other") and hand_in.path.suffix.lower() not in LANGUAGES:
            job = job_for(program)
            return job, job.report_only(misnamed())
        return job_for(replace(program, is_trusted=is_trusted)), None
    except PuzzleError as error:
        return nothing, nothing.report_only(Verdict(Outcome.ERROR, (error,)))


def misnamed() -> Verdict:
    return not_judged(
        PuzzleError("This is a program, and was not run, since its name has no suffix such as .py.")
    )


def mistake_in(verdict: Verdict) -> str | None:
    return None if verdict.outcome is Outcome.SOLVED else verdict.mistake or verdict.outcome.value


def fields_of(hand_in: HandIn, report: Report, message: str) -> dict[str, object]:
    assert report.verdict
    return {
        "file": hand_in.file,
        "learner": hand_in.learner,
        "verdict": report.verdict.outcome,
        "message": message,
        "mistake": mistake_in(report.verdict),
        "line": report.verdict.line,
        "cause": report.verdict.cause,
        "language": report.language,
        **report.figures(),
    }
