"""What a learner's Hanoi did: its moves under its own names for the pegs, and its fault."""

from collections.abc import Sequence
from itertools import permutations
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from puzzlescope.common.i18n import tr, trn
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import Theme
from puzzlescope.hanoi.drawing.scene import Scene, disc_colours
from puzzlescope.hanoi.wording import position_in_words
from puzzlescope.narration.calls import paint_two_lines
from puzzlescope.narration.narrator import Column
from puzzlescope.narration.question import MOST_ANSWERS, Answer, Question
from puzzlescope.narration.recorded import RecordedNarrator
from puzzlescope.narration.recorded_calls import RecordedCalls
from puzzlescope.playback.recorded import RecordedScript, RunMoment, RunStep
from puzzlescope_core.hanoi import Move
from puzzlescope_core.learner.hanoi.report import HanoiReport


class MyHanoiNarrator(RecordedNarrator[HanoiReport]):
    def __init__(self, script: RecordedScript[HanoiReport], source: str) -> None:
        super().__init__(script, source)
        self._puzzle, self._names = script.report.puzzle, script.report.names
        discs = trn("{n} disc", "{n} discs", self._puzzle.discs)
        self.title = " · ".join((tr("Tower of Hanoi"), discs, tr("My code")))
        self.columns = (
            *(Column(title, 1) for title in (tr("Disc"), tr("From"), tr("To"), tr("Line"))),
            Column(tr("Made by the call"), 5),
        )

    def scene(self, moment: RunMoment) -> Paint:
        step, report = moment.step, self.report
        if moment.detail:
            calls = self.calls(moment)
            sizes = filter(None, map(calls.size_of, reversed(calls.open)))
            return self._at_rest(step.number - 1)._replace(lit=range(1, next(sizes, 0) + 1)).paint
        scene = self._at_rest(step.number)._replace(progress=moment.progress)
        if self.script.is_end(step):
            return scene._replace(refused=report.refused).paint
        return scene._replace(move=self._move_of(step)).paint

    def deed_sentence(self, step: RunStep) -> str:
        if not self.record.lines[step.event]:
            values = self._values(self.report.move(step.number))
            return tr("The program takes disc {disc} from {source} to {target}.", **values)
        return tr(
            "Line {line} takes disc {disc} from {source} to {target}.",
            line=self.record.lines[step.event],
            **self._values(self.report.move(step.number)),
        )

    def describe_stage(self, step: RunStep) -> str:
        return position_in_words(self._puzzle, self._at_rest(step.number).position, self._names)

    def counter(self, step: RunStep) -> str:
        if not (self.script.deeds or self.report.refused):
            return tr("The end") if self.script.is_end(step) else ""
        if self.script.is_end(step) and not self.report.refused:
            return trn("The end, after {n} move", "The end, after {n} moves", self.script.deeds)
        last = f"{self.report.moves_printed:,}{'' if self.report.verdict else '…'}"
        return tr("Move {position} of {last}", position=f"{step.number:,}", last=last)

    def calls(self, moment: RunMoment) -> "_MyCalls":
        return _MyCalls(self.script, moment)

    def thumbnail(self, step: RunStep | None) -> Paint:
        return self.scene(RunMoment(step)) if step else self._at_rest(0)._replace(position=()).paint

    def trace_row(self, step: RunStep) -> Sequence[str]:
        move = self._move_of(step)
        if move is None:
            return "", "", "", "", tr("The end")
        call, values = self.record.calls[step.event], self._values(move)
        maker = self.record.call_text(call) if call else ""
        mark = "✗ " if self.script.is_end(step) else ""
        return *map(str, values.values()), str(self.record.lines[step.event] or ""), mark + maker

    def question_before(self, step: RunStep) -> Question | None:
        if not (move := self._move_of(step)):
            return None
        position, right = self._at_rest(step.number - 1).position, move[1:]
        others = [pair for pair in permutations(range(self._puzzle.pegs), 2) if pair != right]
        Random(step.number).shuffle(others)
        others.sort(key=lambda pair: pair[0] not in position)

        def text(pegs: Sequence[int]) -> str:
            return " → ".join(self._names[peg] for peg in pegs)

        line = self.record.lines[step.event]
        why = tr("No: next, line {line} makes the move {move}.", line=line, move=text(right))
        why = why if line else tr("No. {instead}", instead=text(right))
        options = sorted([right, *others[: MOST_ANSWERS - 1]])
        answers = [Answer(text(pegs), "" if pegs == right else why) for pegs in options]
        return Question(tr("Which move does your code make next?"), answers)

    def _move_of(self, step: RunStep) -> Move | None:
        if self.script.is_end(step):
            return self.report.refused
        return self.report.move(step.number) if step.number else None

    def _values(self, move: Move) -> dict[str, object]:
        names = self._names
        return {"disc": move.disc or "", "source": names[move.source], "target": names[move.target]}

    def _at_rest(self, moves: int) -> Scene:
        position = self.report.position(min(moves, self.script.deeds))
        return Scene(self._puzzle, position, marks_goal=False, names=self._names)


class _MyCalls(RecordedCalls):
    node_size = 50, 30

    def __init__(self, script: RecordedScript[HanoiReport], moment: RunMoment) -> None:
        super().__init__(script, moment)
        self._discs, self._size_parameters = (
            script.report.puzzle.discs,
            script.report.size_parameters,
        )

    def size_of(self, call: int) -> int | None:
        """Return how many discs it is asked to move, if that is a number that the stage has."""
        parameter = self._size_parameters.get(self.record.functions[call], "")
        text = dict(self.record.variables(self.record.first_events[call]) or ()).get(parameter, "")
        return int(text) if text.isdecimal() and 0 < int(text) <= self._discs else None

    def colours(self, call: int) -> tuple[QColor, QColor] | None:
        return disc_colours(size, self._discs) if (size := self.size_of(call)) else None

    def paint_inside(
        self, call: int, painter: QPainter, rect: QRectF, ink: QColor, theme: Theme
    ) -> None:
        variables = self.record.variables(self.record.first_events[call]) if call else None
        values = {name: text.strip("'") for name, text in variables or ()}
        function = self.record.functions[call]
        has_size = (parameter := self._size_parameters.get(function, "")) in values
        head = values.pop(parameter, function or "▶")
        paint_two_lines(
            head, " ".join(values.values()), painter, rect, ink, (12 if has_size else 9, 10)
        )
