"""One run of a program, read and judged."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.learner.hanoi import referee
from puzzlescope_core.learner.hanoi.actions import (
    Action,
    actions_between_lists,
    are_discs,
    pegs_in,
    without_strays,
)
from puzzlescope_core.learner.hanoi.formats import Format, Output
from puzzlescope_core.learner.hanoi.proposing import Proposal, propose
from puzzlescope_core.learner.hanoi.recursion import Recursion
from puzzlescope_core.learner.hanoi.report import HanoiReport
from puzzlescope_core.learner.hanoi.runs import HanoiRun
from puzzlescope_core.learner.hanoi.sizing import Sizer, Tower
from puzzlescope_core.learner.hanoi.task import Reading
from puzzlescope_core.learner.plain_data import Column
from puzzlescope_core.learner.report import Need, Outcome, Verdict, not_judged

_ELLIPSIS = re.compile(r"^\W*(\.\.\.|…|⋮)(\W*$|.*\d)", re.MULTILINE)  # alone, or with a count


class Trial:
    def __init__(
        self,
        puzzle: Puzzle,
        source: str,
        run: HanoiRun,
        recursion: Recursion,
        given: int | None,
        format_given: str | None,
        model: "Trial | None" = None,
    ) -> None:
        """`given` is the size that the run must solve. A `model` shows how its moves are told."""
        self.run, self.recursion, self.given, self._puzzle = run, recursion, given, puzzle
        self._pegs: Sequence[str] = model.tower.played.names if model and model.tower else ()
        passed = recursion.texts if len(recursion.texts) == puzzle.pegs else ()
        self._sizer = Sizer(puzzle, source, run.record, recursion, self._pegs or passed)
        self._output = Output(run.record.printed, run.record.printed_at)
        self.proposal = Proposal(())
        """It has no format if the moves are those between lists."""
        self.actions: Sequence[Action] = ()
        self.towers: Sequence[Tower] = ()
        if format_given:
            self._read(Proposal([format_given], recursion.texts))
        elif model and model.format:
            self._read_as(model)
        else:
            self._read_afresh(is_on_lists=model is not None)

    @property
    def format(self) -> str | None:
        return self.proposal.formats[0] if len(self.proposal.formats) == 1 else None

    @property
    def rivals(self) -> Sequence[str]:
        """Formats that fit and disagree. An empty one stands for the moves between lists."""
        return () if self.format else self.proposal.formats

    @cached_property
    def tower(self) -> Tower | None:
        """The one to show: the first that goes wrong, or else the given or the largest one."""
        faulty = (tower for tower in self.towers if not tower.played.is_solved)
        sizes = {tower.played.puzzle.discs: tower for tower in self.towers}
        return next(faulty, None) or sizes.get(self.given or max(sizes, default=0))

    @property
    def is_solved(self) -> bool:
        return bool(self.towers) and all(tower.played.is_solved for tower in self.towers)

    @property
    def size(self) -> int | None:
        return self.tower.played.puzzle.discs if self.tower else self.given

    @property
    def is_gathered(self) -> bool:
        """Whether the moves are told only after the recursion, or with no recursion."""
        return not (self.actions and self.recursion.is_in_root(self.actions[0].event))

    @property
    def is_recursive(self) -> bool:
        """Whether the moves come from a function that calls itself."""
        makers = (self.recursion.maker_of(action.event) for action in self.actions)
        return self.recursion.calls_itself and any(makers)

    def verdict(self, fault: Verdict | None) -> Verdict:
        """An illegal move comes before the fault that ended the run, if there was one."""
        if not self.tower:
            return fault or self._why_unread()
        played, record = self.tower.played, self.run.record
        if not played.is_solved and (doubt := self._doubt()):
            return fault or doubt
        if not played.is_legal:
            verdict = referee.refusal(played, record.lines[self._last_event] or None)
        else:
            verdict = fault or (referee.praise if played.is_solved else referee.unfinished)(played)
        if len(self.towers) > 1:
            remark = PuzzleError(
                "This is one of the program's {towers} towers.", towers=len(self.towers)
            )
            return verdict._replace(sentences=(*verdict.sentences, remark))
        return verdict

    def report(self, verdict: Verdict | None, reading: Reading) -> HanoiReport:
        report = HanoiReport(
            verdict,
            self.run.record,
            last_event=len(self.run.record) - 1,
            untraced=self.run.untraced,
            puzzle=replace(self._puzzle, discs=self.size or self._puzzle.discs),
            size_parameters=self.recursion.size_parameters,
            is_sized=self.size is not None,
            reading=replace(reading, format=self.format),
            rivals=[text for text in self.rivals if text],
        )
        if not self.tower:
            return report
        played = self.tower.played
        position = bytearray([played.first_peg] * played.puzzle.discs)
        positions = bytearray(position)
        for disc, _, target in played.legal:
            position[disc - 1] = target
            positions += position
        is_illegal = bool(verdict and verdict.outcome is Outcome.ILLEGAL and played.refused)
        return replace(
            report,
            step_events=Column(action.event for action in played.actions[: len(played.legal)]),
            last_event=self._last_event if is_illegal else report.last_event,
            names=played.names,
            positions=bytes(positions),
            legal_moves=bytes(number for move in played.legal for number in move),
            refused=played.refused if is_illegal else None,
            moves_printed=len(played.actions),
            fewest=played.fewest,
        )

    @property
    def _last_event(self) -> int:
        assert self.tower
        return self.tower.played.actions[len(self.tower.played.legal)].event

    def _read_afresh(self, is_on_lists: bool) -> None:
        """Items that pass between three lists are the moves, whatever is printed."""
        actions = actions_between_lists(self.run)
        towers = self._sizer.towers(actions, self.given)
        towers = towers if all(are_discs(tower.played.actions) for tower in towers) else []
        has_all_lists = bool(towers) and (is_on_lists or len(pegs_in(actions)) >= 3)
        is_decided = any(not one.is_legal for one, _ in towers) or self._are_solved(towers)
        if not is_on_lists and not (has_all_lists and is_decided):
            self._read(propose(self._output, self.recursion, self._solves))
            if has_all_lists and self.is_solved:  # as by a search that takes its moves back
                self.proposal = self.proposal._replace(formats=[*self.proposal.formats, ""])
                self.actions = self.towers = ()
                return
        is_tower = bool(towers) and actions[0].lead == (self.given or self.recursion.largest_size)
        if (
            has_all_lists
            or (towers and not self.proposal.formats)
            or (is_tower and not self.is_solved)
        ):
            self.proposal, self.actions, self.towers = Proposal(()), actions, towers

    def _read_as(self, model: "Trial") -> None:
        """One size may have words of its own, as in "The only disc goes from A to C"."""
        self._read(model.proposal)
        if not self.is_solved and not self.run.ending:
            proposal = propose(self._output, self.recursion, self._solves)
            if proposal.solves and not model.tells_as_aside(proposal):
                self._read(proposal)

    def tells_as_aside(self, proposal: Proposal) -> bool:
        """Say whether that format matches lines of this run too, though they are not its moves."""
        patterns = (Format(text, proposal.names) for text in proposal.formats)
        own = {action.event for action in self.actions}
        return any(one.event not in own for it in patterns for one in it.read(self._output))

    def _read(self, proposal: Proposal) -> None:
        self.proposal, self.actions = proposal, ()
        if self.format:
            matches = Format(self.format, proposal.names).read(self._output)
            self.actions = without_strays(matches, self._pegs)
        self.towers = self._sizer.towers(self.actions, self.given)

    def _solves(self, actions: Sequence[Action]) -> bool:
        return self._are_solved(self._sizer.towers(actions, self.given))

    @staticmethod
    def _are_solved(towers: Sequence[Tower]) -> bool:
        return bool(towers) and all(tower.played.is_solved for tower in towers)

    def _why_unread(self) -> Verdict:
        formats, pegs = self.proposal.formats, len(pegs_in(self.actions))
        if len(formats) > 1 and not formats[1]:
            words = PuzzleError(
                "The printed moves solve the tower, but those between the lists do not, so it is "
                "not judged. The printed ones read: {format}",
                format=formats[0],
            )
        elif len(formats) > 1:
            words = PuzzleError(
                "The output can be read in two ways, so it is not judged: “{one}” or “{other}”.",
                one=formats[0],
                other=formats[1],
            )
        elif pegs > self._puzzle.pegs:
            words = PuzzleError(
                "The moves name {names} pegs, but this puzzle has {pegs}.",
                names=pegs,
                pegs=self._puzzle.pegs,
            )
        elif self._pegs and (self.format or not self.run.transfers):  # as another size has shown
            words = PuzzleError("The program ends without making a move.")
            return Verdict(Outcome.UNFINISHED, (words,))
        elif self._output.text.strip():
            words = PuzzleError("No moves could be read in what was printed, so it is not judged.")
        else:
            return not_judged(
                PuzzleError("Nothing was printed, so there are no moves to play."),
                PuzzleError("Print each move on a line, with its two pegs, such as: A -> C"),
            )
        return not_judged(words, need=Need.FORMAT)

    def _doubt(self) -> Verdict | None:
        """Return a reason not to judge moves that fail: the program may yet be right."""
        assert self.tower
        played, root = self.tower
        if self.format and _ELLIPSIS.search(self._output.text, self._output.text.find("\n")):
            return not_judged(
                PuzzleError(
                    "Only some of the moves seem to be printed, so it is not judged. "
                    "Print every move."
                )
            )
        has_disc_zero = not self.given and played.actions[0].disc == "0"
        moved = has_disc_zero and referee.attempt(played.actions, self._puzzle).tower_moved
        if root and root.size and moved == root.size + 1:
            return not_judged(
                PuzzleError(
                    "The call says {called}, but the moves solve a tower of {more}, with a disc 0. "
                    "So it is not judged. If {called} discs are meant, the base case makes a move "
                    "too many. If {more} are, set discs = {more} and pass discs - 1.",
                    called=root.size,
                    more=moved,
                )
            )
        return None
