"""Plays the moves that were read by the rules, and says what came of them."""

from array import array
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi import Move, Position, Puzzle, Rule
from puzzlescope_core.hanoi.recursive import Call, length
from puzzlescope_core.hanoi.rules import MOST_DISCS, PEG_NAMES
from puzzlescope_core.learner.hanoi.blame import blame
from puzzlescope_core.learner.hanoi.reading import PrintedMove
from puzzlescope_core.learner.record import Outcome, Record, Report, Verdict

_FROM_LEFT_TO_RIGHT = (
    ("left", "middle", "mid", "center", "centre", "right"),
    ("l", "m", "r"),
    ("左", "中", "右"),
    ("甲", "乙", "丙"),
    tuple("abcdef"),
    tuple("0123456"),
    tuple("xyz"),
)


@dataclass(frozen=True)
class HanoiReport(Report):
    puzzle: Puzzle = field(default_factory=lambda: Puzzle(3))
    names: Sequence[str] = PEG_NAMES
    """The program's own, from left to right."""
    positions: bytes = b""
    """The start and the position after each legal move, one after another."""
    legal_moves: bytes = b""
    """Three bytes for each."""
    refused: Move | None = None
    """The first illegal move. Its disc is 0 if there was none to take."""
    moves_printed: int = 0
    fewest: int | None = None
    size_places: Mapping[str, int] = field(default_factory=dict)
    """By function, which of its arguments is the number of discs."""

    def position(self, moves: int) -> Position:
        discs = self.puzzle.discs
        return tuple(self.positions[moves * discs : (moves + 1) * discs]) or self.puzzle.start

    def move(self, number: int) -> Move:
        return Move(*self.legal_moves[3 * number - 3 : 3 * number])

    def figures(self) -> dict[str, int | None]:
        return {
            "discs": self.puzzle.discs if self.moves_printed else None,
            "moves": self.moves_printed,
            "fewest": self.fewest,
            "move": len(self.step_events) + 1 if self.refused else None,
        }


class Attempt(NamedTuple):
    """Some moves, played on a tower as far as the rules allow."""

    printed: Sequence[PrintedMove]
    puzzle: Puzzle
    names: Sequence[str]
    legal: list[Move]
    stacks: list[list[int]]

    @property
    def first_peg(self) -> int:
        return self.names.index(self.printed[0].source)

    @property
    def is_legal(self) -> bool:
        return len(self.legal) == len(self.printed)

    @property
    def discs_moved(self) -> int:
        return max(self.legal, default=Move(0, 0, 0)).disc

    @property
    def last_peg(self) -> int:
        return self.legal[-1].target

    @property
    def tower_moved(self) -> int | None:
        """How many discs it took from the first peg to another, if it left none astray."""
        if not self.is_legal or self.last_peg == self.first_peg:
            return None
        return self.discs_moved if len(self.stacks[self.last_peg]) == self.discs_moved else None


def names_in(moves: Sequence[PrintedMove]) -> list[str]:
    return list(dict.fromkeys(name for move in moves for name in (move.source, move.target)))


def attempt(
    moves: Sequence[PrintedMove],
    puzzle: Puzzle,
    discs: int = MOST_DISCS,
    other_names: Sequence[str] = (),
) -> Attempt:
    """The tower stands where the first move starts. Pegs of unknown order are given the best."""
    puzzle = Puzzle(discs, puzzle.pegs, puzzle.rule)
    tries = (_play(moves, puzzle, names) for names in _orders(moves, puzzle, other_names))
    return max(tries, key=lambda one: len(one.legal))


def _orders(
    moves: Sequence[PrintedMove], puzzle: Puzzle, other_names: Sequence[str]
) -> Iterator[Sequence[str]]:
    names = list(dict.fromkeys([*names_in(moves), *other_names]))[: puzzle.pegs]
    lacking = puzzle.pegs - len(names)
    for order in _FROM_LEFT_TO_RIGHT:
        if all(name.casefold() in order for name in names):
            names.sort(key=lambda name: order.index(name.casefold()))
            yield [names[0], *["?"] * lacking, *names[1:]]
            return
    first, *others = names
    others = ["?"] * lacking + sorted(others, key=lambda name: name == moves[-1].target)
    if sorted(names)[0] == first and len({name[:-1] for name in names}) == 1:  # "peg 1", "peg 2"
        others.sort()
    yield from [[first, *others]] if puzzle.rule is Rule.CLASSIC else permutations([first, *others])


def _play(moves: Sequence[PrintedMove], puzzle: Puzzle, names: Sequence[str]) -> Attempt:
    pegs = {name: peg for peg, name in enumerate(names)}
    allowed = {pair for pair in permutations(range(puzzle.pegs), 2) if puzzle.rule.allows(*pair)}
    stacks: list[list[int]] = [[] for _ in names]
    stacks[pegs[moves[0].source]] += range(puzzle.discs, 0, -1)
    legal = []
    for move in moves:
        source, target = pegs[move.source], pegs[move.target]
        lifted, covered = stacks[source], stacks[target]
        if not lifted or (source, target) not in allowed or (covered and covered[-1] < lifted[-1]):
            break
        covered.append(lifted.pop())
        legal.append(Move(covered[-1], source, target))
    return Attempt(moves, puzzle, names, legal, stacks)


def report_on(
    played: Attempt, record: Record, fault: Verdict | None, remarks: Sequence[PuzzleError] = ()
) -> HanoiReport:
    """An illegal move comes before any fault that ended the run."""
    last_event, refused = len(record) - 1, None
    is_solved = played.tower_moved == played.puzzle.discs
    fewest = _fewest(played, played.last_peg if is_solved else None)
    if not played.is_legal:
        last_event = played.printed[len(played.legal)].line.event
        refused, verdict = _refusal(played, record.lines[last_event] or None)
    else:
        verdict = fault or (_praise(played, fewest) if is_solved else _unfinished(played))
    if played.puzzle.is_classic and not is_solved:
        cause = _one_move_too_many(played) or (None if fault else blame(played.printed, record))
        remarks = (cause, *remarks) if cause else remarks
    position = bytearray([played.first_peg] * played.puzzle.discs)
    positions = bytearray(position)
    for disc, _, target in played.legal:
        position[disc - 1] = target
        positions += position
    return HanoiReport(
        verdict._replace(sentences=(*verdict.sentences, *remarks)),
        record,
        array("i", (move.line.event for move in played.printed[: len(played.legal)])),
        last_event,
        played.puzzle,
        played.names,
        bytes(positions),
        bytes(number for move in played.legal for number in move),
        refused,
        len(played.printed),
        fewest,
    )


def _fewest(played: Attempt, goal: int | None) -> int:
    puzzle, start = played.puzzle, played.first_peg
    if goal is None:
        goal = puzzle.pegs - 1 if start != puzzle.pegs - 1 else 0
    if puzzle.rule is Rule.ADJACENT and abs(goal - start) == 1:
        return int(3**puzzle.discs - 1) // 2
    spares = tuple(peg for peg in range(puzzle.pegs) if peg not in (start, goal))
    return length(Call(puzzle.discs, start, goal, spares, puzzle.rule))


def _refusal(played: Attempt, line: int | None) -> tuple[Move, Verdict]:
    number = len(played.legal) + 1
    _, source, target, _ = played.printed[number - 1]
    pegs = played.names.index(source), played.names.index(target)
    disc, below = ((played.stacks[peg] or [0])[-1] for peg in pegs)
    if source == target:
        why = PuzzleError("It goes from {peg} to the same peg.", peg=source)
    elif not disc:
        why = PuzzleError("Peg {peg} has no disc to move.", peg=source)
    elif played.puzzle.rule.allows(*pegs):
        why = PuzzleError(
            "Disc {disc} cannot rest on the smaller disc {below}.", disc=disc, below=below
        )
    elif played.puzzle.rule is Rule.CYCLIC:
        circle = " → ".join((*played.names, played.names[0]))
        why = PuzzleError("Discs may only go round the circle: {circle}.", circle=circle)
    else:
        why = PuzzleError("Discs may only go to a neighbouring peg.")
    values = {"number": f"{number:,}", "source": source, "target": target}
    if line:
        what = PuzzleError(
            "Move {number}, {source} → {target} on line {line}, is illegal.", line=line, **values
        )
    else:
        what = PuzzleError("Move {number}, {source} → {target}, is illegal.", **values)
    return Move(disc, *pegs), Verdict(Outcome.ILLEGAL, (what, why), line)


def _one_move_too_many(played: Attempt) -> PuzzleError | None:
    discs = played.puzzle.discs
    is_whole = len(played.legal) == 2**discs - 1
    if not is_whole or attempt(played.printed, played.puzzle).tower_moved != discs + 1:
        return None
    return PuzzleError(
        "The moves would solve a tower of {more}, not of {discs}. "
        "Does the base case make a move too many?",
        more=discs + 1,
        discs=discs,
    )


def _praise(played: Attempt, fewest: int) -> Verdict:
    moves, discs = len(played.legal), played.puzzle.discs
    pegs = {"source": played.names[played.first_peg], "target": played.names[played.last_peg]}
    if moves == 1:
        done = PuzzleError("Solved: the disc goes from {source} to {target} in one move.", **pegs)
        return Verdict(Outcome.SOLVED, (done,))
    done = PuzzleError(
        "Solved: the tower of {discs} goes from {source} to {target} in {moves} moves.",
        discs=discs,
        moves=f"{moves:,}",
        **pegs,
    )
    if moves > fewest:
        more = f"{moves - fewest:,}"
        rating = PuzzleError(
            "That is {more} more than the {fewest} that it needs.", more=more, fewest=f"{fewest:,}"
        )
    elif played.puzzle.pegs > 4:
        rating = PuzzleError("No shorter way is known.")
    else:
        rating = PuzzleError("No way is shorter.")
    return Verdict(Outcome.SOLVED, (done, rating))


def _unfinished(played: Attempt) -> Verdict:
    first, discs = played.names[played.first_peg], played.puzzle.discs
    what = PuzzleError(
        "The program ends after move {moves}, but the tower is unfinished.",
        moves=f"{len(played.legal):,}",
    )
    if played.tower_moved == discs - 1:
        why = PuzzleError(
            "The moves would solve a tower of {fewer}, not of {discs}. "
            "Does the base case leave out a move?",
            fewer=discs - 1,
            discs=discs,
        )
    elif played.discs_moved < discs:
        why = PuzzleError("Disc {disc} has never left {peg}.", disc=discs, peg=first)
    elif len(played.stacks[played.first_peg]) == discs:
        why = PuzzleError("All the discs are back on {peg}, where they began.", peg=first)
    else:
        why = PuzzleError("The discs are not all on one peg.")
    return Verdict(Outcome.UNFINISHED, (what, why))
