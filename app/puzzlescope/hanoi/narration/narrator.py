"""What a Hanoi solution says at each moment: its sentence, its code and its stack."""

from collections.abc import Sequence

from puzzlescope.common.i18n import tr, trn
from puzzlescope.common.painting import (
    Paint,
)
from puzzlescope.hanoi.drawing.scene import Scene, disc_colours, scene_of
from puzzlescope.hanoi.narration.line_wording import line_sentence
from puzzlescope.hanoi.narration.own_calls import OwnCalls
from puzzlescope.hanoi.narration.pseudocode import pseudocode
from puzzlescope.hanoi.program import function_of, program, source_of
from puzzlescope.hanoi.script import HanoiMoment, HanoiScript
from puzzlescope.hanoi.wording import (
    METHODS,
    VARIANTS,
    call_text,
    large_number,
    method_in_words,
    step_sentence,
)
from puzzlescope.narration.listing import Listing
from puzzlescope.narration.narrator import CallNarrator, Column
from puzzlescope.narration.source import Language
from puzzlescope_core.hanoi import Method
from puzzlescope_core.hanoi.recursive import Call
from puzzlescope_core.hanoi.rules import PEG_NAMES
from puzzlescope_core.hanoi.solution import Step
from puzzlescope_core.hanoi.trace import Line, variables


class HanoiNarrator(CallNarrator[Step, Line]):
    script: HanoiScript

    def __init__(self, script: HanoiScript) -> None:
        self.script, self._solution, puzzle = script, script.solution, script.puzzle
        method = script.solution.method
        discs = trn("{n} disc", "{n} discs", puzzle.discs)
        kind = METHODS[method] if puzzle.is_classic else VARIANTS[puzzle.pegs, puzzle.rule.value]
        self.title = " · ".join((tr("Tower of Hanoi"), discs, tr(kind)))
        self.stack_title = tr("Call stack")
        self.columns = [Column(tr("Disc"), 1), Column(tr("From"), 1), Column(tr("To"), 1)]
        if method is Method.RECURSIVE:
            self.columns += Column(tr("Made by the call"), 4.4), Column(tr("Open calls"), 1.6)

    def scene(self, moment: HanoiMoment, lit: Call | None = None) -> Paint:
        """By default the running call's discs are lit while lines run."""
        frames = moment.detail.frames if moment.detail else ()
        calls = [lit] if lit else [frame.call for frame in frames if frame.call.discs]
        discs = range(calls[-1].smallest, calls[-1].largest + 1) if calls else range(0)
        return scene_of(self._solution, moment, discs).paint

    def sentence(self, moment: HanoiMoment) -> str:
        line = moment.detail
        is_over = line and line.number is None and line.done == self.script.length
        if line and not is_over:
            return line_sentence(self.script, line)
        is_last = moment.by_line and not line and self.script.is_last(moment.step)
        if is_last and self.script.closing_details(moment.step):  # so it is not yet the end
            moment = moment._replace(progress=0)
        return step_sentence(self.script, moment)

    def method(self) -> str:
        return method_in_words(self.script)

    def rules(self) -> Sequence[str]:
        rules = [tr("Disc 1 is the smallest. Only the top disc of a peg can move.")]
        if self._solution.method is Method.RECURSIVE:
            rules.append(
                tr(
                    "For each move, write the call whose own line makes it. Then count the calls "
                    "that have begun and not yet returned, that one included."
                )
            )
        return rules

    def counter(self, step: Step) -> str:
        return self.count_moves(step.number)

    def count_moves(self, moves: int) -> str:
        last = large_number(self._solution.length)
        return tr("Move {position} of {last}", position=f"{moves:,}", last=last)

    def listing(self, moment: HanoiMoment, language: Language) -> Listing:
        return self.listing_at(self.script.line_at(moment), language)

    def listing_at(self, line: Line | None, language: Language) -> Listing:
        function = function_of(self.script.puzzle, self._solution.method)
        if language is Language.PSEUDOCODE:
            lines = pseudocode(function)
        else:
            lines = tuple(source_of(function, language).splitlines())
        if line is None:
            return Listing(lines, language=language)
        values = tuple((name, _shown(v)) for name, v in variables(self._solution, line).items())
        call, discs = line.frames[-1].call if line.frames else None, self.script.puzzle.discs
        colour = disc_colours(call.largest, discs)[0] if call and call.discs else None
        return Listing(lines, line.number, values, colour, language=language)

    def program(self, language: Language) -> str:
        return program(self.script.puzzle, self._solution.method, language)

    def calls(self, moment: HanoiMoment, is_over: bool = False) -> OwnCalls:
        return OwnCalls(self.script, moment, is_over)

    def thumbnail(self, step: Step | None) -> Paint:
        return Scene(self.script.puzzle, step.position if step else ()).paint

    def trace_row(self, step: Step) -> Sequence[str]:
        assert step.move is not None
        disc, source, target = step.move
        row = [str(disc), PEG_NAMES[source], PEG_NAMES[target]]
        if step.stack:
            row += call_text(self.script.puzzle, step.stack[-1].call), str(len(step.stack))
        return row


def _shown(value: object) -> str:
    return f"{{{','.join(sorted(value))}}}" if isinstance(value, set) else str(value)
