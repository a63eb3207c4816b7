"""Hanoi played by hand."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

from PySide6.QtCore import Signal

from puzzlescope.common.i18n import explain, tr, trn
from puzzlescope.common.progress import PlayerProgress, Record
from puzzlescope.hanoi.wording import move_values, rule_sentence
from puzzlescope.playback.frames import FrameClock
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tab_parts.hand_mode import Autoplay, Game
from puzzlescope_core.hanoi import IllegalMoveError, Move, Pegs, Position, Puzzle, Solution, solve
from puzzlescope_core.hanoi.paths import Guide, most_discs_guided
from puzzlescope_core.hanoi.rules import PEG_NAMES
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.history import History

_SOLVING_SECONDS = 20  # for all the solver's moves, within these bounds for each
_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.1, 0.6


class HanoiGame(Game):
    autoplay: Autoplay

    disc_moved = Signal(int, int)
    """The disc, and the peg that it left."""

    def __init__(
        self, solver: SolverThread, frames: FrameClock, progress: PlayerProgress, puzzle: Puzzle
    ) -> None:
        super().__init__()
        self.random, self.autoplay = Random(), Autoplay(frames)
        self._solver, self._progress = solver, progress
        progress.replaced.connect(self._resume)
        self._survey: Run | None = None
        self.set_puzzle(puzzle)

    def set_puzzle(self, puzzle: Puzzle) -> None:
        self._solver.cancel(self._survey)
        self.puzzle, self._guide, self._survey = puzzle, Guide(puzzle), None
        self._moves_asked = 0
        self._resume()

    def ask_for_moves(self, how_many: int) -> None:
        """A lesson may want only the first few. With 0, the whole tower is wanted again."""
        self._moves_asked = how_many
        self.changed.emit()

    def prepare_guide(self) -> None:
        if self.can_be_guided and not self._guide.ready and not self._survey:
            self._survey = self._solver.submit(
                self._guide.survey(), on_done=lambda _: self._settle()
            )

    @property
    def position(self) -> Position:
        position: Position = self.history.now
        return position

    @property
    def can_be_guided(self) -> bool:
        return self.puzzle.discs <= most_discs_guided(self.puzzle)

    @property
    def is_won(self) -> bool:
        return self.position == self.puzzle.goal

    def why_unguided(self) -> str:
        """Why there is no hint just now, or "" if there is."""
        if not self.can_be_guided:
            most = most_discs_guided(self.puzzle)
            return tr("With this variant, shortest ways are searched for up to {n} discs.", n=most)
        return "" if self._guide.ready else tr("Still searching all positions…")

    def why_no_solver(self) -> str:
        return tr("It is solved already.") if self.is_won else self.why_unguided()

    @property
    def is_refusing(self) -> bool:
        return self.refusal is not None

    @property
    def was_helped(self) -> bool:
        """Whether the solver made any of the moves that lead here."""
        return 0 < self._helped_at < len(self.history.past)

    def move(self, source: int, target: int) -> bool:
        """The player's own."""
        self.autoplay.stop()
        try:
            move = Pegs(self.puzzle, self.position).move(source, target)
        except IllegalMoveError as refusal:
            self._settle(refusal)
            return False
        if not self.was_helped:
            self._helped_at = 0
        self._make(move)
        return True

    def undo(self) -> None:
        self._travel(self.history.undo)

    def redo(self) -> None:
        self._travel(self.history.redo)

    def start_over(self) -> None:
        self._begin(self.puzzle.start)

    def restore(self, state: HanoiState) -> None:
        """A game that comes already won earns no best count."""
        positions = state.positions
        self._begin(*positions, helped_at=int(positions[-1] == self.puzzle.goal))

    @property
    def transcript(self) -> tuple[str, str]:
        """The start and the moves, as files have them."""
        past = self.history.past
        changes = (pair for one, other in pairwise(past) for pair in zip(one, other, strict=True))
        moves = " ".join(PEG_NAMES[old] + PEG_NAMES[new] for old, new in changes if old != new)
        return "".join(PEG_NAMES[peg] for peg in reversed(past[0])), moves

    @property
    def detour(self) -> int | None:
        """How many moves more than the fewest this game must take now, if that is known."""
        if self._way is None:
            return None
        return len(self.history.past) - 1 + self._way.length - self._fewest

    def scramble(self) -> None:
        self._begin(self.puzzle.scrambled(self.random))

    def give_hint(self) -> None:
        self.autoplay.stop()
        self._settle(hint=next(self._way.moves(), None) if self._way else None)

    def hand_over(self) -> None:
        if self._way and not self.is_won:
            moves, pause = iter(self._way.moves()), _SOLVING_SECONDS / self._way.length
            if not self.was_helped:
                self._helped_at = len(self.history.past)
            self.autoplay.start(
                lambda: self._make(next(moves)), min(max(pause, _SHORTEST_PAUSE), _LONGEST_PAUSE)
            )
            self._settle()

    def score(self) -> str:
        made = f"{len(self.history.past) - 1:,}"
        if self._way is None:
            text = tr("Moves: {made}   Best known: {fewest}", made=made, fewest=f"{self._fewest:,}")
            proven = tr("Moves: {made}   Fewest: {fewest}", made=made, fewest=f"{self._fewest:,}")
            return text if self.puzzle.pegs > 4 else proven
        return tr(
            "Moves: {made}   Fewest: {fewest}   To go: {left}",
            made=made,
            fewest=f"{self._fewest:,}",
            left=f"{self._way.length:,}",
        )

    def sentence(self) -> str:
        made = len(self.history.past) - 1
        if self.refusal:
            return explain(self.refusal)
        if self.hint:
            return tr("Hint: move disc {disc} from {source} to {target}.", **move_values(self.hint))
        if self.is_being_solved:
            return tr("The solver is finishing it. You can take over at any time.")
        if self.is_won and self.was_helped:
            return tr("That is how it goes. Start again, and try it yourself.")
        if self.is_won and made <= self._fewest:
            return trn("Solved in {n} move. Perfect!", "Solved in {n} moves. Perfect!", made)
        if self.is_won:
            return tr(
                "Solved in {made} moves. It can be done in {fewest}: start again and try.",
                made=f"{made:,}",
                fewest=f"{self._fewest:,}",
            )
        goal = PEG_NAMES[self.puzzle.pegs - 1]
        if made < self._moves_asked:
            return trn(
                "Make only the first move of a shortest way to {goal}.",
                "Make only the first {n} moves of a shortest way to {goal}.",
                self._moves_asked,
                goal=goal,
            )
        if made:
            return tr(
                "Bring every disc to {goal}. {rule}", goal=goal, rule=rule_sentence(self.puzzle)
            )
        return tr(
            "Bring every disc to {goal}: drag a disc, click two pegs, or press their numbers.",
            goal=goal,
        )

    @property
    def best(self) -> int | None:
        """The fewest moves in which the player has taken this whole tower across."""
        return _best_in(self._progress.record(self._key))

    @property
    def _key(self) -> str:
        return f"hanoi {self.puzzle.discs} {self.puzzle.pegs} {self.puzzle.rule}"

    def _saved_game(self) -> list[Position]:
        record, puzzle = self._progress.record(self._key), self.puzzle
        try:
            pegs = Pegs(puzzle, puzzle.read_position(record["start"]))
            positions = [pegs.position]
            for source, target in record.get("moves", "").split():
                pegs.move(PEG_NAMES.index(source), PEG_NAMES.index(target))
                positions.append(pegs.position)
        except (LookupError, ValueError, AttributeError):
            return [puzzle.start]
        return positions

    def _save(self) -> None:
        past = self.history.past
        if self.is_won and past[0] == self.puzzle.start and not self.was_helped:
            self._note_score(len(past) - 1)
        start, moves = self.transcript
        if self.is_won or past == [self.puzzle.start]:
            start = moves = ""
        helped_at = self._helped_at if moves and self.was_helped else 0
        self._progress.note(self._key, start=start, moves=moves, helped_at=helped_at)

    def _note_score(self, made: int) -> None:
        if self.best is None or made < self.best:
            self._progress.amend(self._key, lambda old: {"best": min(made, _best_in(old) or made)})

    def _make(self, move: Move) -> None:
        self.history.do(move.applied_to(self.position))
        if self.is_won:
            self.autoplay.stop()
        self._settle()
        self.disc_moved.emit(move.disc, move.source)
        if self.is_won and not self.was_helped:
            self.won.emit()

    def _resume(self) -> None:
        helped_at = self._progress.record(self._key).get("helped_at")
        self._begin(*self._saved_game(), helped_at=helped_at if isinstance(helped_at, int) else 0)

    def _begin(self, start: Position, *later: Position, helped_at: int = 0) -> None:
        self.autoplay.stop()
        self._helped_at = helped_at
        """The number of the solver's first move, or 0."""
        self.history = History(start)
        for position in later:
            self.history.do(position)
        self._settle()

    def _travel(self, go: Callable[[], None]) -> None:
        self.autoplay.stop()
        before = self.position
        go()
        self._settle()
        for disc, (old, new) in enumerate(zip(before, self.position, strict=True), 1):
            if old != new:
                self.disc_moved.emit(disc, old)

    def _settle(self, refusal: IllegalMoveError | None = None, hint: Move | None = None) -> None:
        self.refusal, self.hint = refusal, hint
        self._way: Solution | None = None
        self._fewest = solve(self.puzzle).length
        if self._guide.ready:
            self._way = self._guide.way_from(self.position)
            self._fewest = self._guide.way_from(self.history.past[0]).length
        self._save()
        self.changed.emit()


def _best_in(record: Record) -> int | None:
    best = record.get("best")
    return best if isinstance(best, int) and best > 0 else None
