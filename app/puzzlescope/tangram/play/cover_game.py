"""Try: covering a silhouette, with as much help from the solver as is wanted."""

from puzzlescope.common.i18n import tr, tr_noop, trn
from puzzlescope.playback.frames import FrameClock
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tab_parts.hand_mode import Autoplay
from puzzlescope.tangram.calendar import day_of
from puzzlescope.tangram.drawing.pieces import slots_of_layout
from puzzlescope.tangram.help_levels import Help, layout_to_show, piece_to_give
from puzzlescope.tangram.library.built_in import cached_count, is_first_rung
from puzzlescope.tangram.names import piece_name
from puzzlescope.tangram.play.game import HandGame, Hint, Slots
from puzzlescope.tangram.play.record import FigureRecord
from puzzlescope_core.history import History
from puzzlescope_core.tangram import Count, Figure, Layout, Placement
from puzzlescope_core.tangram.hand_play.advice import Advice, advise, index_of
from puzzlescope_core.tangram.hand_play.correction import Mend, correction, mend_for
from puzzlescope_core.tangram.hand_play.coverage import covers
from puzzlescope_core.tangram.hand_play.landing import landing
from puzzlescope_core.tangram.model.pose import Pose, pose_of
from puzzlescope_core.tangram.search.enumeration import quick_count
from puzzlescope_core.tangram.state import Board
from puzzlescope_core.work import Work, finish

_HINTS_THAT_ARE_FAIR = 3
_SECONDS_A_PIECE = 0.5
_MENDS = {
    Mend.TURN: tr_noop("The {piece} is in the right place. Turn it."),
    Mend.FLIP: tr_noop("The {piece} is in the right place. Flip it."),
    Mend.FLIP_AND_TURN: tr_noop("The {piece} is in the right place. Flip it, and then turn it."),
}


class CoverGame(HandGame):
    figure: Figure
    autoplay: Autoplay

    def __init__(
        self,
        solver: SolverThread,
        frames: FrameClock,
        figure: Figure,
        record: FigureRecord,
        level: Help,
    ) -> None:
        super().__init__(solver)
        self.autoplay = Autoplay(frames)
        self._solvers_poses: list[Pose] = []
        """The very objects, since the player may lay a piece in an equal pose."""
        self._boards: dict[str, History[Slots]] = {}
        self._background: list[Run] = []
        self._guide: Layout = ()
        """The layout that the help is taken from."""
        self._given: Pose | None = None
        self._hinted_on: dict[int, Pose] = {}
        self._needed: set[int] = set()
        """On a first rung that is not yet solved: the slots of the pieces that it takes."""
        self.open(figure, record, level)

    def open(self, figure: Figure, record: FigureRecord, level: Help) -> None:
        """Each figure keeps its own board."""
        self.autoplay.stop()
        self._level = level
        self.figure, self.pieces, self._record = figure, figure.pieces, record
        self.history = self._boards.setdefault(record.key, History(record.board))
        self.hint, self._given, self._is_new, self._is_won = None, None, True, True
        self._count, self._hints = cached_count(figure), 0
        self._prepare_help()
        self._take_stock()

    def forget(self) -> None:
        self._boards.clear()
        self.open(self.figure, self._record, self._level)

    def set_help(self, level: Help) -> None:
        self._level = level
        if self.laid and self.is_untouched:
            super().start_over()
        self._prepare_help()

    def start_over(self) -> None:
        self.hint = None
        super().start_over()
        self._prepare_help()

    @property
    def is_won(self) -> bool:
        return self._is_won

    @property
    def offered(self) -> tuple[int, ...]:
        if not self._needed:
            return super().offered
        return tuple(sorted({*self._needed, *self.laid, *([self.hint.slot] if self.hint else [])}))

    @property
    def is_untouched(self) -> bool:
        """Whether no piece is down but the one that was given as help."""
        return list(self.laid.values()) in ([], [self._given])

    @property
    def was_helped(self) -> bool:
        return self._own_slots != self.slots

    @property
    def _own_slots(self) -> Slots:
        solvers = set(map(id, self._solvers_poses))
        return tuple(None if id(pose) in solvers else pose for pose in self.slots)

    @property
    def was_too_hard(self) -> bool:
        return not self.is_won or self.was_helped or self._hints > _HINTS_THAT_ARE_FAIR

    def why_no_solver(self) -> str:
        return tr("It is solved already.") if self.is_won else ""

    def give_hint(self) -> None:
        """Each press says more: which piece, where it goes, and then it goes there."""
        self.take_over()
        hint, self._hints = self.hint, self._hints + 1
        if self.misplaced is not None:
            self.put(self.misplaced, None)
        elif hint and hint.shows_place:
            self.follow_hint()
        elif hint:
            self.hint = hint._replace(shows_place=True)
            self.changed.emit()
        else:
            self._think(self._advice(), self._take_advice)

    def hand_over(self) -> None:
        self.hint = None
        self._think(self._advice(), self._play_out)

    def score(self) -> str:
        found = len(self._record.layouts)
        if not found and self.figure.spare_pieces and not self._needed:
            return tr("Pieces down: {down}", down=len(self.laid))
        if not found:
            return super().score()
        if self._count is None:
            return trn("{n} layout found", "{n} layouts found", found)
        return trn(
            "{found} of {n} layout found",
            "{found} of {n} layouts found",
            self._count.total,
            found=found,
        )

    def _slots_for(self, board: Board) -> Slots:
        """A figure that comes already covered earns no tick."""
        slots = super()._slots_for(board)
        if covers(poses := [pose for pose in slots if pose], self.figure):
            self._solvers_poses += poses
        return slots

    def _advice(self) -> Work[Advice | None]:
        return advise(list(self.laid.values()), self.figure, self._guide)

    def _settled(self, pose: Pose, others: list[Pose]) -> Pose:
        shown = [pose_of(self.figure, placement) for placement in self.lines]
        return landing(pose, others, self.figure, shown + ([self.hint.place] if self.hint else []))

    def _review(self) -> None:
        was_won, hint = self._is_won, self.hint
        self._is_won, self.misplaced = covers(list(self.laid.values()), self.figure), None
        self._record.note_board(self._own_slots)
        others = {slot: pose for slot, pose in self.laid.items() if not hint or slot != hint.slot}
        if hint and (
            others != self._hinted_on or index_of(hint.place, list(self.laid.values())) is not None
        ):
            self.hint = None
        if self._is_won and not self.was_helped:
            self._job = self._solver.submit(self._advice(), on_done=self._note_layout)
            if not was_won:
                self._is_new = False
                self.won.emit()

    def _note_layout(self, advice: Advice | None) -> None:
        if advice and not advice.missing:
            self._is_new |= self._record.note_found(tuple(advice.agreeing.values()))
            self.changed.emit()

    def _guidance(self) -> str:
        if self.is_won and self.was_helped:
            return tr("That is how it goes. Start again, and try it yourself.")
        if self.is_won:
            return self._praise()
        if self.hint:
            return self._hint_in_words(self.hint)
        if self.is_untouched and day_of(self.figure):
            return tr("Cover all but the date. Click a month or a day to choose another.")
        if all(self.slots) and not self.figure.spare_pieces:
            return tr("All the pieces are down, but some of the figure still shows.")
        if self.figure.one_sided:
            return tr("Drag pieces onto the figure. They may be turned, but not flipped.")
        if self.figure.spare_pieces and not self._needed:
            return tr("Drag pieces onto the figure, and turn them there. Some will be left over.")
        return tr("Drag a piece onto the figure. There, its round buttons turn and flip it.")

    def _hint_in_words(self, hint: Hint) -> str:
        piece, pose = piece_name(hint.place.piece), self.slots[hint.slot]
        if pose and (mend := mend_for(pose, hint.place, self.figure)):
            return tr(_MENDS[mend], piece=piece)
        if hint.shows_place:
            return tr("The {piece} goes on the dashed outline. Tap it to lay it.", piece=piece)
        return tr("Try the {piece} next. Tap it to lay it, or ask for another hint.", piece=piece)

    def _praise(self) -> str:
        left = self._count.total - len(self._record.layouts) if self._count else None
        if left is not None and left <= 0 and self._count and self._count.total > 1:
            return tr("Solved! You have found every way to lay this figure.")
        if left is not None and left <= 0:
            return tr("Solved! That is the only way to lay this figure.")
        if not self._is_new and self._record.layouts:
            return tr("Solved! You had found this way before. Start again to look for another.")
        return tr("Solved! Start again to look for another way, or take the next figure.")

    def _play_out(self, advice: Advice | None) -> None:
        """Take back the pieces that are wrong, and lay those that are missing."""
        if advice is None:
            self._say_impossible()
            return
        wrong, missing = self._wrong_slots(advice), list(advice.missing)

        def move() -> None:
            if len(wrong) + len(missing) == 1:
                self.autoplay.stop()
            if wrong:
                self._put(wrong.pop(), None)
            else:
                placement = missing.pop(0)
                self._solvers_poses.append(pose_of(self.figure, placement))
                self._put(self._free_slot(placement), self._solvers_poses[-1])

        if wrong or missing:
            self.autoplay.start(move, _SECONDS_A_PIECE)

    def _say_impossible(self) -> None:
        if self.figure.is_exact:
            self._say(lambda: tr("This figure is impossible with these pieces."))
        else:
            self._say(lambda: tr("No layout of this figure was found with these pieces."))

    def _take_advice(self, advice: Advice | None) -> None:
        if advice is None:
            self._say_impossible()
        elif wrong := self._wrong_slots(advice):
            slot = wrong[0]
            kept = [pose for other, pose in self.laid.items() if other not in wrong]
            work = correction(self.laid[slot], kept, self.figure)
            self._think(work, lambda place: self._take_correction(slot, place))
        elif advice.missing:
            placement = piece_to_give(advice.missing)
            self._point_out(self._free_slot(placement), pose_of(self.figure, placement))

    def _take_correction(self, slot: int, place: Pose | None) -> None:
        if place:
            self._point_out(slot, place)
            return
        self.misplaced, piece = slot, self.pieces.stock[slot]
        self._say(
            lambda: tr(
                "No layout has the pieces like this. Take back the marked {piece}.",
                piece=piece_name(piece),
            )
        )

    def _point_out(self, slot: int, place: Pose) -> None:
        self.hint = Hint(slot, place)
        self._hinted_on = {other: pose for other, pose in self.laid.items() if other != slot}

    def _wrong_slots(self, advice: Advice) -> list[int]:
        return [slot for index, slot in enumerate(self.laid) if index not in advice.agreeing]

    def _free_slot(self, placement: Placement) -> int:
        kinds = enumerate(self.pieces.stock)
        return next(n for n, kind in kinds if kind is placement.piece and not self.slots[n])

    def _prepare_help(self) -> None:
        while self._background:
            self._solver.cancel(self._background.pop())
        self.lines = self._guide = ()
        self._needed = set()
        if is_first_rung(self.figure) and not self._record.layouts:
            # It takes no time, and the tray must not show the other pieces even for a frame.
            self._needed = set(
                slots_of_layout(finish(layout_to_show(self.figure)), self.pieces.stock)
            )
        if self._count is None:
            self._background.append(
                self._solver.submit(quick_count(self.figure), on_done=self._take_count)
            )
        if self._level is not Help.SILHOUETTE or self.figure.spare_pieces:
            self._background.append(
                self._solver.submit(
                    layout_to_show(self.figure, self._record.has_found), on_done=self._give_help
                )
            )
        self.changed.emit()

    def _take_count(self, count: Count | None) -> None:
        self._count = count
        self.changed.emit()

    def _give_help(self, layout: Layout) -> None:
        self._guide = layout
        self.lines = layout if self._level is Help.LINES else ()
        if layout and self._level is Help.ONE_PIECE and not self.laid and not self.is_being_solved:
            placement = piece_to_give(layout)
            self._given = pose_of(self.figure, placement)
            self.put(self._free_slot(placement), self._given)
        self.changed.emit()
