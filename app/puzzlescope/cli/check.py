"""`puzzlescope check`: runs learners' programs, and gives a line on each."""

import json
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from puzzlescope.cli.marking import hand_ins_named, reports_on
from puzzlescope.cli.output import printable
from puzzlescope_core import PuzzleError
from puzzlescope_core.classwork.handed_in import PROGRAMS
from puzzlescope_core.classwork.programs import JobFor, fields_of, job_or_refusal, misnamed
from puzzlescope_core.classwork.spreadsheet import csv_bytes
from puzzlescope_core.learner.launching import Job
from puzzlescope_core.learner.report import Need, Outcome, Report, Verdict
from puzzlescope_core.learner.source import Program, program_in
from puzzlescope_core.puzzles import own_module

_NOT_ALL_SOLVED = 1
_HOW_TO_GIVE = {
    Need.FORMAT: "Say how a move is printed with --format.",
    Need.INPUT: "Give each answer with --input.",
    Need.CALL: "Give the call with --call.",
    Need.TRUST: "If you trust it, run it with --trust.",
}


def run(options: Namespace) -> int:
    job_for: JobFor = own_module("puzzlescope.cli", options.puzzle, "check").jobs_for(options)
    piped = sys.stdin.buffer.read() if "-" in options.files and sys.stdin else b""
    with TemporaryDirectory(prefix="puzzlescope-", ignore_cleanup_errors=True) as scratch:
        hand_ins = hand_ins_named(options.files, PROGRAMS, Path(scratch))
        jobs = [
            _piped(piped, job_for)
            if one.file == "-"
            else job_or_refusal(one, job_for, options.trust)
            for one in hand_ins
        ]
        width, rows = max(len(printable(one.file)) for one in hand_ins), []
        with closing(reports_on(jobs)) as reports:
            for hand_in, report in zip(hand_ins, reports, strict=True):
                rows.append(fields := fields_of(hand_in, report, _message_of(report)))
                if not options.csv:
                    print(
                        json.dumps(fields) if options.json else _as_text(fields, width), flush=True
                    )
    if options.csv:
        sys.stdout.buffer.write(csv_bytes(rows))
    return 0 if all(row["verdict"] is Outcome.SOLVED for row in rows) else _NOT_ALL_SOLVED


def _piped(data: bytes, job_for: JobFor) -> tuple[Job[Report], Report | None]:
    try:
        job = job_for(program_in(data))
    except PuzzleError as error:
        job = job_for(Program(""))
        return job, job.report_only(Verdict(Outcome.ERROR, (error,)))
    return job, job.report_only(misnamed()) if job.program.language else None


def _message_of(report: Report) -> str:
    verdict = report.verdict
    assert verdict
    return f"{verdict.message} {_HOW_TO_GIVE[verdict.need]}" if verdict.need else verdict.message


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
