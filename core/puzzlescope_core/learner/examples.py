"""Marks a function by its results on some calls, whichever puzzle's stage shows it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeVar

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.advice import general_advice
from puzzlescope_core.learner.faults import silence, verdict_on
from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.report import Advice, Outcome, Report, Verdict
from puzzlescope_core.learner.runs import Run
from puzzlescope_core.learner.slips import SLIP

OwnRun = TypeVar("OwnRun", bound=Run)
OwnReport = TypeVar("OwnReport", bound=Report)

_MOST_INNER_RESULTS = 1500
_MOST_CALLS_SHOWN = 40


@dataclass(frozen=True)
class Exercise:
    calls: Sequence[str]
    """The smallest first."""
    results: Sequence[str] = ()
    """With none, the program is a teacher's, and the report tells what it gave."""
    inner_results: Mapping[str, str] = field(default_factory=dict)
    """By their keys, for the calls that the teacher's solution made."""
    is_recursive: bool = False


class Marking(NamedTuple):
    source: str
    seconds: float
    is_confined: bool


def report_on_examples(
    exercise: Exercise,
    marking: Marking,
    run_call: Callable[[str], OwnRun],
    report_of: Callable[[str, OwnRun], OwnReport],
) -> OwnReport:
    """Show the first call that fails, or else the largest that makes a small tree."""
    results, inner, has_recurred, shown = list[str](), dict[str, str](), False, None
    for number, call in enumerate(exercise.calls):
        run = run_call(call)
        wanted = exercise.results[number] if exercise.results else run.result
        if run.ending or run.result is None:
            return replace(report_of(call, run), verdict=_failure(call, run, marking))
        if run.result != wanted:
            return _miss(call, str(wanted), run, exercise, report_of(call, run), marking.source)
        results.append(run.result)
        for one, key in run.call_keys.items():
            if len(inner) < _MOST_INNER_RESULTS:
                inner[key] = run.record.returns.get(one, "None")
        has_recurred |= _recurs(run)
        if shown is None or len(run.record.callers) <= _MOST_CALLS_SHOWN:
            shown = call, run
    assert shown
    words = PuzzleError(
        "All {n} calls give the right result, such as {call} = {result}.",
        n=len(results),
        call=shown[0],
        result=shown[1].result,
    )
    verdict = Verdict(Outcome.SOLVED, (words,))
    if exercise.is_recursive and not has_recurred:
        words = PuzzleError("The results are right, but the task is a function that calls itself.")
        verdict = Verdict(Outcome.OFF_TASK, (words,))
    return replace(report_of(*shown), verdict=verdict, results=results, inner_results=inner)


def _failure(call: str, run: Run, marking: Marking) -> Verdict:
    ending = run.ending
    if ending and ending.name == "NameError" and ending.line is None:
        words = PuzzleError(
            "Define a function {name}, for Run to call.", name=ending.missing or call
        )
        return Verdict(Outcome.ERROR, (words,))
    verdict = verdict_on(ending, marking.seconds, marking.is_confined) if ending else silence()
    if len(run.record):
        where = PuzzleError("The call was {call}.", call=call)
        verdict = verdict._replace(sentences=(*verdict.sentences, where))
    lacks_value = ending is not None and "NoneType" in ending.text
    advice = general_advice(marking.source, run) or (_no_return(run) if lacks_value else None)
    return verdict.advised(advice)


def _no_return(run: Run) -> Advice | None:
    """Name the latest call that came back with nothing."""
    record = run.record
    ended = [call for call in run.call_keys if record.last_events[call] < len(record)]
    if not (empty := [call for call in ended if call not in record.returns]):
        return None
    line = record.lines[record.last_events[empty[-1]]]
    words = PuzzleError(
        "{call} ends at line {line} with no value. "
        "Write return before the value that it is to give.",
        call=record.call_text(empty[-1]),
        line=line,
    )
    return Advice(words, line, SLIP)


def _miss(
    call: str, wanted: str, run: Run, exercise: Exercise, report: OwnReport, source: str
) -> OwnReport:
    """End the run where the deepest wrong call returns, since all its own calls were right."""
    record, known = run.record, exercise.inner_results
    sentences = [
        PuzzleError(
            "{call} gives {given}, but should give {right}.",
            call=call,
            given=run.result,
            right=wanted,
        )
    ]
    wrong = [
        one
        for one, key in run.call_keys.items()
        if key in known and record.returns.get(one, "None") != known[key]
    ]
    outermost = list(record.calls_made_by(0))[-1:] if len(record) else []
    depth = {one: len(record.open_calls(record.first_events[one])) for one in (*wrong, *outermost)}
    if not depth:
        return replace(report, verdict=Verdict(Outcome.WRONG, tuple(sentences)))
    deepest = max(depth, key=depth.__getitem__)
    if depth[deepest] > 1:
        words = PuzzleError(
            "The deepest wrong call is {call}: it gives {given}, not {right}.",
            call=record.call_text(deepest),
            given=record.returns.get(deepest, "None"),
            right=known[run.call_keys[deepest]],
        )
        sentences.append(words)
    event = min(record.last_events[deepest], len(record) - 1)
    verdict = Verdict(Outcome.WRONG, tuple(sentences), record.lines[event] or None)
    gives_nothing = deepest in run.call_keys and deepest not in record.returns
    advice = _no_return(replace(run, call_keys={deepest: ""})) if gives_nothing else None
    steps = Column(one for one in report.step_events if one <= event)
    verdict = verdict.advised(general_advice(source, run) or advice)
    return replace(report, verdict=verdict, last_event=event, step_events=steps)


def _recurs(run: Run) -> bool:
    record = run.record
    return any(
        record.functions[call] == record.functions[caller]
        for call, caller in enumerate(record.callers)
        if caller > 0
    )
