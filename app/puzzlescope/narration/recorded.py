"""What is said of a learner's run in any puzzle. All of it is read from the run's record."""

from typing import Generic

from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.narration.listing import Listing
from puzzlescope.narration.narrator import CallNarrator
from puzzlescope.narration.question import Question
from puzzlescope.narration.recorded_calls import RecordedCalls
from puzzlescope.narration.source import Language
from puzzlescope.playback.recorded import Event, RecordedScript, Reported, RunMoment, RunStep
from puzzlescope_core.learner.report import Need

_LINES_IN_A_PICTURE, _LINES_ON_A_PAGE = 18, 50
_LONGEST_QUOTE = 70
_HOW_TO_GIVE = {
    Need.FORMAT: tr_noop("Say how a move is printed in Options, under the code."),
    Need.INPUT: tr_noop("Give the answers in Options, under the code."),
    Need.CALL: tr_noop("Or give the call in Options, under the code."),
    Need.TRUST: tr_noop("If you trust it, say so in Options, under the code."),
}


class RecordedNarrator(CallNarrator[RunStep, Event], Generic[Reported]):
    """A puzzle's subclass adds the stage, and the words for its own steps."""

    script: RecordedScript[Reported]

    def __init__(self, script: RecordedScript[Reported], source: str) -> None:
        self.script, self.report, self.record = script, script.report, script.record
        self.source = source
        self._lines = source.split("\n")
        self.stack_title = tr("Call stack")

    def deed_sentence(self, step: RunStep) -> str:
        raise NotImplementedError

    def describe_stage(self, step: RunStep) -> str:
        """For someone who cannot see it."""
        raise NotImplementedError

    def question_before(self, step: RunStep) -> Question | None:
        raise NotImplementedError

    def calls(self, moment: RunMoment) -> RecordedCalls:
        raise NotImplementedError

    def sentence(self, moment: RunMoment) -> str:
        step = moment.step
        if moment.racing and not self.script.is_end(step):
            return tr("Too quick to follow. Pause or slow down to see it.")
        if moment.detail:
            return self._event_sentence(moment.detail.number)
        if self.script.is_end(step):
            return self.verdict()
        return self.deed_sentence(step) if step.number else tr("Your code is about to begin.")

    def verdict(self) -> str:
        verdict = self.report.verdict
        words, *more = map(explain, verdict.sentences) if verdict else [""]
        if verdict and verdict.need:
            more.append(tr(_HOW_TO_GIVE[verdict.need]))
        more += [explain(self.report.untraced)] if self.report.untraced else []
        for then in more:
            words = tr("{first} {then}", first=words, then=then)
        return words

    def method(self) -> str:
        return tr("Each step is one that the code makes when it is run.")

    def program(self, language: Language) -> str:
        return self.source

    def event_at(self, moment: RunMoment) -> int | None:
        return self.script.event_at(moment.step, moment.detail)

    def line_at(self, moment: RunMoment) -> int | None:
        """From 1. A program that Python cannot read has a line, but no event."""
        event, verdict = self.event_at(moment), self.report.verdict
        if verdict and self.script.is_end(moment.step) and not moment.detail:
            return verdict.line
        return None if event is None else self.record.lines[event]

    def listing(self, moment: RunMoment, language: Language) -> Listing:
        """Of a long program, the lines around the running one."""
        line, calls = self.line_at(moment), self.calls(moment)
        colours = calls.colours(calls.open[-1]) if calls.open else None
        last_first = len(self._lines) - _LINES_IN_A_PICTURE
        first = max(min((line or 0) - _LINES_IN_A_PICTURE // 2, last_first), 0)
        return Listing(
            tuple(text[:200].expandtabs(4) for text in self._lines[first:][:_LINES_IN_A_PICTURE]),
            line - 1 - first if line else None,
            calls.variables(),
            colours[0] if colours else None,
            first + 1,
            self.report.language or "",
        )

    def whole_listing(self, language: Language) -> Listing:
        lines = self.source.rstrip().split("\n")
        if len(lines) > _LINES_ON_A_PAGE:
            lines = [*lines[: _LINES_ON_A_PAGE - 1], "…"]
        return Listing(
            tuple(text[:200].expandtabs(4) for text in lines),
            first_number=1,
            language=self.report.language or "",
        )

    def _event_sentence(self, event: int) -> str:
        record = self.record
        line = record.lines[event]
        if record.begins_call(event):
            return tr("{call} is called.", call=record.call_text(record.calls[event]))
        if (inner := record.returned_call(event)) and (value := record.returns.get(inner)):
            if not line:
                return tr("{call} returns {value}.", call=record.call_text(inner), value=value)
            return tr(
                "{call} returns {value} to line {line}.",
                call=record.call_text(inner),
                value=value,
                line=line,
            )
        if inner:
            return tr("{call} returns to line {line}.", call=record.call_text(inner), line=line)
        if printed := record.printed_during(event).strip():
            return tr("Line {line} prints: {text}", line=line, text=_quoted(printed))
        code = self._lines[line - 1] if line <= len(self._lines) else ""
        return tr("Line {line} is next: {code}", line=line, code=_quoted(code))


def _quoted(text: str) -> str:
    text = " ".join(text[: 10 * _LONGEST_QUOTE].split())
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
