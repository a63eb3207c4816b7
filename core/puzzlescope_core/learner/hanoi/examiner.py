"""Tries a program on every size of its task, and holds against it only what is its own fault."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.faults import verdict_on
from puzzlescope_core.learner.hanoi import supplies
from puzzlescope_core.learner.hanoi.advice import hanoi_advice, text_for_number
from puzzlescope_core.learner.hanoi.recursion import Recursion
from puzzlescope_core.learner.hanoi.report import HanoiReport
from puzzlescope_core.learner.hanoi.running import Runs
from puzzlescope_core.learner.hanoi.runs import HanoiOrder, HanoiRun
from puzzlescope_core.learner.hanoi.supplies import Supply
from puzzlescope_core.learner.hanoi.task import SIZE_GAP, USUAL_SIZES, Reading, Task
from puzzlescope_core.learner.hanoi.trial import Trial
from puzzlescope_core.learner.report import Need, Outcome, Report, Verdict, not_judged
from puzzlescope_core.learner.runs import Cut
from puzzlescope_core.learner.source import Program

_TELLING_SIZE = 3
"""With fewer discs there are too few moves to show which lines they are."""
_MOST_CALLS_TRIED = 6
_FROM_BAD_TEXT = "ValueError", "IndexError", "KeyError", "EOFError", "StopIteration"
_FROM_BAD_VALUES = *_FROM_BAD_TEXT, "TypeError", "AttributeError", "AssertionError", "Exception"
"""What a right program may raise when it is given answers or arguments of the wrong kind."""


class _Result(NamedTuple):
    supply: Supply
    trial: Trial
    verdict: Verdict

    @property
    def passes(self) -> bool:
        return self.verdict.outcome is Outcome.SOLVED

    @property
    def is_judged(self) -> bool:
        return self.verdict.outcome is not Outcome.UNREADABLE

    @property
    def typed(self) -> Sequence[str]:
        return self.supply.answers[: len(self.trial.run.prompts)]

    def report(self, verdict: Verdict | None) -> HanoiReport:
        reading = Reading(None, self.typed or None, self.supply.call or None)
        return self.trial.report(verdict, reading)


class Examiner:
    def __init__(
        self, program: Program, task: Task, reading: Reading, seconds: float, runner: Runs
    ) -> None:
        self._source, self._task, self._reading, self._runner = (
            program.source,
            task,
            reading,
            runner,
        )
        self._order = HanoiOrder(program.source, seconds, is_watched=False)

    def report(self, preview: Callable[[Report], None] | None) -> HanoiReport:
        own = self._own_run(preview)
        if not own.passes:
            sizes = [own.trial.size] if own.trial.size else []
            return replace(own.report(self._advised(own)), sizes=sizes)
        results, obstacle = [own], None
        for size in self._task.sizes or USUAL_SIZES:
            if size != own.trial.size:
                result = self._run_at(size, own)
                if result is None or not result.is_judged:
                    obstacle = _one_tower(own, result)
                    break
                results.append(result)
                if not result.passes:
                    return _failing_at(result, self._advised(result), results)
        if not obstacle and len(results) == 1 and not any(self._ways_to_resize(own)):
            obstacle = _one_tower(own, None)
        for result in results:
            if verdict := off_task(self._task, result.trial, [one.trial for one in results]):
                return _failing_at(result, verdict, results)
        sizes = _sizes_of(results)
        return replace(own.report(obstacle or _praise(own.verdict, sizes)), sizes=sizes)

    def _own_run(self, preview: Callable[[Report], None] | None) -> _Result:
        """Run it as it stands. If that makes no move, try the answers and calls it may need."""
        size, reading = self._task.puzzle.discs, self._reading
        answers = [SIZE_GAP] if reading.answers is None else reading.answers
        supply = Supply(answers, self._runner.reads_arguments, reading.call or "")
        own = self._try(supply, size, preview=preview)
        if own.trial.actions or own.trial.rivals:
            return self._read_with_more_discs(own)
        faulty = None
        for other in self._other_supplies(own):
            result = self._try(other, size, preview=preview)
            is_taken = len(result.typed) == len(other.answers) or other.call
            if is_taken and result.trial.given and result.passes:
                return self._read_with_more_discs(result)
            has_arrived = other.call or result.trial.recursion.was_passed(size)
            if is_taken and result.trial.given and result.is_judged and has_arrived:
                faulty = faulty or result
                if result.trial.actions or result.verdict.outcome is Outcome.STOPPED:
                    break
            own = result if other.call and not own.supply.call else own
        return self._read_with_more_discs(faulty or own)

    def _other_supplies(self, own: _Result) -> Iterator[Supply]:
        run, pegs = own.trial.run, self._task.puzzle.pegs
        is_menu = any(supplies.offers_a_choice(prompt.text) for prompt in run.prompts)
        if self._reading.answers is None and run.prompts and not own.is_judged and not is_menu:
            for answers in supplies.answers_with_pegs(pegs):
                yield own.supply._replace(answers=answers)
        if self._reading.call is None and not run.ending:
            calls = self._runner.calls_to_try(pegs)
            yield from (own.supply._replace(call=one) for one in islice(calls, _MOST_CALLS_TRIED))

    def _read_with_more_discs(self, own: _Result) -> _Result:
        size = self._task.puzzle.discs
        if size >= _TELLING_SIZE or not _carries_size(own) or self._reading.format:
            return own
        model = self._try(own.supply, _TELLING_SIZE).trial
        if not model.tower:
            return own
        return self._judge(own.supply, size, own.trial.run, model)

    def _ways_to_resize(self, own: _Result) -> Iterator[Supply]:
        if _carries_size(own):
            yield own.supply
        assert own.trial.tower
        size = str(self._task.puzzle.discs)
        answers = [answer.replace(SIZE_GAP, size) for answer in own.supply.answers]
        fixed = Supply(answers, own.supply.has_argument, own.supply.call.replace(SIZE_GAP, size))
        for resize in supplies.resizings(
            own.trial.tower, own.trial.run.record, own.trial.recursion
        ):
            yield fixed._replace(resize=resize)

    def _run_at(self, size: int, own: _Result) -> _Result | None:
        """Return the first run that can be judged at that size, or else the last that was made."""
        result = None
        for supply in self._ways_to_resize(own):
            result = self._try(supply, size, own)
            if result.trial.size != size and (result.passes or not result.trial.run.ending):
                result = None
            elif result.is_judged:
                break
        return result

    def _try(
        self,
        supply: Supply,
        size: int,
        own: _Result | None = None,
        preview: Callable[[Report], None] | None = None,
    ) -> _Result:
        resize = supply.resize
        order = replace(
            self._order,
            is_watched=preview is not None,
            answers=[answer.replace(SIZE_GAP, str(size)) for answer in supply.answers],
            arguments=[str(self._task.puzzle.discs if resize else size)] * supply.has_argument,
            call=supply.call.replace(SIZE_GAP, str(size)),
            resize=resize and resize._replace(new=resize.old + size - resize.old_discs),
        )
        model = own and own.trial

        def show(run: HanoiRun) -> None:
            if preview and (early := self._judge(supply, size, run, model)).trial.tower:
                preview(early.report(None))

        return self._judge(supply, size, self._runner.run(order, HanoiRun, show), model)

    def _judge(self, supply: Supply, size: int, run: HanoiRun, model: Trial | None) -> _Result:
        recursion = Recursion(run, model.recursion.size_parameters if model else None)
        given = size if self._has_size(supply, size, run, recursion) else None
        puzzle, format_given = self._task.puzzle, self._reading.format
        trial = Trial(puzzle, self._source, run, recursion, given, format_given, model)
        ending, fault = run.ending, None
        if _lacks_answer(supply, run):
            lines = [run.record.lines[prompt.event] for prompt in run.prompts]
            asks_again = (
                bool(given and recursion.roots) and bool(lines[-1]) and lines[-1] in lines[:-1]
            )
            fault = None if trial.is_solved or asks_again else _unanswered(run)
        elif ending:
            fault = verdict_on(ending, self._order.seconds, self._runner.is_confined)
        result = _Result(supply, trial, trial.verdict(fault))
        doubt = None if result.passes else self._doubt(result, size, model)
        return result._replace(verdict=doubt) if doubt else result

    def _has_size(self, supply: Supply, size: int, run: HanoiRun, recursion: Recursion) -> bool:
        """Say whether the run is known to have got the size, and so must solve it."""
        sizes = {root.size for root in recursion.roots}
        if resize := supply.resize:
            return resize.old + size - resize.old_discs in sizes or (not sizes and size == 1)
        if SIZE_GAP in supply.call:
            return True
        prompts = zip(supply.answers, run.prompts, strict=False)
        questions = [prompt.text for answer, prompt in prompts if SIZE_GAP in answer]
        if questions and (
            self._reading.answers is not None or supplies.asks_for_size(questions[0])
        ):
            return True
        return bool(questions or supply.has_argument) and size in sizes

    def _doubt(self, result: _Result, size: int, model: Trial | None) -> Verdict | None:
        """Return what to say in place of a fault that may lie with what we supplied."""
        supply, trial, verdict = result
        ending = trial.run.ending if verdict.outcome is Outcome.ERROR else None
        is_odd_error = ending is not None and ending.name in _FROM_BAD_VALUES
        if supply.resize:
            assert model
            is_own_fault = trial.given and not is_odd_error and _is_plain_fault(result, model)
            return None if is_own_fault else not_judged(*verdict.sentences)
        if self._reading.answers is None and result.typed and not text_for_number(trial.run):
            has_arrived = trial.recursion.was_passed(size)
            is_bad_text = ending is not None and ending.name in _FROM_BAD_TEXT
            is_ours = is_bad_text if trial.given else is_odd_error
            is_lost = not (trial.given or trial.actions or trial.run.ending or trial.rivals)
            is_lost |= trial.recursion.was_passed("NaN")  # as JavaScript reads a missing number
            if is_lost or (is_odd_error and len(result.typed) > 1) or (is_ours and not has_arrived):
                words = PuzzleError(
                    "The program asks for input, and typing {answers} did not make it solve a "
                    "tower, so it is not judged.",
                    answers=", ".join(result.typed).replace(SIZE_GAP, str(size)),
                )
                return not_judged(words, need=Need.INPUT)
        if self._reading.call is None and supply.call and result.is_judged:
            is_own_call = ending and ending.line and "positional argument" in ending.text
            is_guess = supplies.UNKNOWN_ARGUMENT in supply.call or (
                "[]" in supply.call and not trial.actions
            )
            if (is_odd_error and not is_own_call) or is_guess:
                words = PuzzleError(
                    "Nothing calls the function, so {call} was tried. If that is not how it is "
                    "meant, add a call of your own.",
                    call=supply.call.replace(SIZE_GAP, str(size)),
                )
                return not_judged(words, *verdict.sentences, need=Need.CALL)
        return None

    def _advised(self, result: _Result) -> Verdict:
        trial, verdict = result.trial, result.verdict
        played = trial.tower.played if trial.tower and result.is_judged else None
        if advice := hanoi_advice(self._source, trial.run, played):
            return verdict._replace(need=None if advice.line else verdict.need).advised(advice)
        return verdict


def off_task(task: Task, trial: Trial, all_trials: Sequence[Trial]) -> Verdict | None:
    """Say how a run with right moves misses the rest of its task."""
    assert trial.tower
    played = trial.tower.played
    if task.target and not played.ends_on(task.target):
        words = PuzzleError(
            "The moves are right, but the tower ends on {peg}, and the task is {target}.",
            peg=played.names[played.last_peg],
            target=task.target,
        )
    elif task.is_recursive and not any(one.is_recursive for one in all_trials):
        if trial.run.untraced:
            words = PuzzleError(
                "The moves are right, but whether a recursion makes them is not known."
            )
            return not_judged(words, trial.run.untraced)
        words = PuzzleError(
            "The moves are right, but are not seen to come from a function that calls itself."
        )
    else:
        return None
    return Verdict(Outcome.OFF_TASK, (words,))


def _carries_size(result: _Result) -> bool:
    supply = result.supply
    has_gap = any(SIZE_GAP in text for text in (*result.typed, supply.call))
    return has_gap or supply.has_argument


def _lacks_answer(supply: Supply, run: HanoiRun) -> bool:
    """Say whether the run ended because it read past the last answer."""
    if not run.ending or len(run.prompts) <= len(supply.answers):
        return False
    fails_at_once = len(run.record) - run.prompts[-1].event <= 3
    return run.ending.cut is Cut.NO_ANSWER or (run.ending.name in _FROM_BAD_TEXT and fails_at_once)


def _unanswered(run: HanoiRun) -> Verdict:
    line = run.record.lines[run.prompts[-1].event]
    words = PuzzleError(
        "Line {line} asks for an answer that was not given, so it is not judged.", line=line
    )
    if not line:
        words = PuzzleError("It asks for an answer that was not given, so it is not judged.")
    return Verdict(Outcome.UNREADABLE, (words,), line or None, need=Need.INPUT)


def _is_plain_fault(result: _Result, own: Trial) -> bool:
    """Say whether a resized run's fault cannot come from something that kept the old size."""
    trial, outcome = result.trial, result.verdict.outcome
    if trial.run.may_keep_discs:
        return False
    if trial.actions and trial.actions[0].lead not in (None, trial.given):
        return False
    if [action[:2] for action in trial.actions] == [action[:2] for action in own.actions]:
        return False
    if outcome is Outcome.STOPPED:
        return trial.run.ending is not None and trial.run.ending.cut is Cut.DEPTH
    return not (outcome is Outcome.UNFINISHED and own.is_gathered)


def _sizes_of(results: Sequence[_Result]) -> list[int]:
    return sorted({size for result in results if (size := result.trial.size)})


def _one_tower(own: _Result, unjudged: _Result | None) -> Verdict:
    if unjudged and unjudged.verdict.need and not unjudged.supply.resize:
        words = PuzzleError("The moves solve this tower, but not every size could be tried.")
        return not_judged(words, *unjudged.verdict.sentences, need=unjudged.verdict.need)
    words = PuzzleError(
        "The moves solve the tower of {discs}, but the program could not be tried on another. "
        "Read the number of discs with int(input()), or pass it to a function that calls itself.",
        discs=own.trial.size,
    )
    return Verdict(Outcome.ONE_TOWER, (words,))


def _failing_at(result: _Result, verdict: Verdict, results: Sequence[_Result]) -> HanoiReport:
    """The stage keeps the program's own run, and offers the one that fails."""
    own, sizes = results[0], _sizes_of(results)
    if result is own:
        return replace(own.report(verdict), sizes=sizes)
    words = PuzzleError(
        "It is right for a tower of {own}, but not for one of {other}.",
        own=own.trial.size,
        other=result.trial.size,
    )
    verdict = verdict._replace(sentences=(words, *verdict.sentences))
    failure = replace(result.report(verdict), sizes=sizes)
    return replace(own.report(Verdict(verdict.outcome, (words,))), sizes=sizes, other_size=failure)


def _praise(verdict: Verdict, sizes: Sequence[int]) -> Verdict:
    if len(sizes) == 1:
        return verdict
    is_range = len(sizes) == sizes[-1] - sizes[0] + 1
    listed = f"{sizes[0]}–{sizes[-1]}" if is_range else ", ".join(map(str, sizes))
    words = PuzzleError("It is right for {sizes} discs.", sizes=listed)
    return verdict._replace(sentences=(*verdict.sentences, words))
