"""Plays actions by the rules, and says what came of them. It knows no language and no format."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.hanoi import Move, Puzzle, Rule
from puzzlescope_core.hanoi.recursive import Call, length
from puzzlescope_core.hanoi.rules import MOST_DISCS
from puzzlescope_core.learner.hanoi.actions import Action, pegs_in
from puzzlescope_core.learner.report import Outcome, Verdict

_UNUSED = "?"
_FROM_LEFT_TO_RIGHT = (
    tuple("abcdef"),
    tuple("123456"),
    tuple("012345"),
    tuple("xyz"),
    ("left", "middle", "right"),
    ("left", "center", "right"),
    ("left", "centre", "right"),
    ("left", "mid", "right"),
    tuple("lmr"),
    tuple("左中右"),
    tuple("甲乙丙"),
)


class Attempt(NamedTuple):
    """Some actions, played on a tower as far as the rules allow."""

    actions: Sequence[Action]
    puzzle: Puzzle
    names: Sequence[str]
    """From left to right."""
    legal: list[Move]
    stacks: list[list[int]]

    @property
    def first_peg(self) -> int:
        return self.names.index(self.actions[0].source)

    @property
    def is_legal(self) -> bool:
        return len(self.legal) == len(self.actions)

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

    @property
    def is_solved(self) -> bool:
        return self.tower_moved == self.puzzle.discs

    @property
    def fewest(self) -> int:
        puzzle, start = self.puzzle, self.first_peg
        far_end = puzzle.pegs - 1 if start != puzzle.pegs - 1 else 0
        goal = self.last_peg if self.is_solved else far_end
        if puzzle.rule is Rule.ADJACENT and abs(goal - start) == 1:
            return int(3**puzzle.discs - 1) // 2
        spares = tuple(peg for peg in range(puzzle.pegs) if peg not in (start, goal))
        return length(Call(puzzle.discs, start, goal, spares, puzzle.rule))

    @property
    def refused(self) -> Move | None:
        """The first illegal move. Its disc is 0 if there is none to take."""
        if self.is_legal:
            return None
        source, target = map(self.names.index, self.actions[len(self.legal)][:2])
        return Move((self.stacks[source] or [0])[-1], source, target)

    def ends_on(self, peg: str) -> bool:
        """Pegs that have other names, in a known order, are also A, B, C and 1, 2, 3."""
        names, peg = [name.casefold() for name in self.names], peg.casefold()
        if peg in names or not _known_order(names, len(names)):
            return names[self.last_peg] == peg
        return any(order[self.last_peg] == peg for order in _FROM_LEFT_TO_RIGHT[:2])


def attempt(
    actions: Sequence[Action],
    puzzle: Puzzle,
    discs: int = MOST_DISCS,
    other_names: Sequence[str] = (),
) -> Attempt:
    """The tower stands where the first move starts. Pegs of unknown order are given the best."""
    puzzle = Puzzle(discs, puzzle.pegs, puzzle.rule)
    tries = (_play(actions, puzzle, names) for names in _orders(actions, puzzle, other_names))
    return max(tries, key=lambda one: len(one.legal))


def _known_order(names: Sequence[str], pegs: int) -> Sequence[str] | None:
    used = {name.casefold() for name in names} - {_UNUSED}
    fitting = (order[:pegs] for order in _FROM_LEFT_TO_RIGHT if used <= set(order[:pegs]))
    return next((order for order in fitting if len(order) == pegs), None)


def _orders(
    actions: Sequence[Action], puzzle: Puzzle, other_names: Sequence[str]
) -> Iterator[Sequence[str]]:
    spare = (name for name in other_names if name != _UNUSED)
    names = list(dict.fromkeys([*pegs_in(actions), *spare]))[: puzzle.pegs]
    folded = {name.casefold(): name for name in names}
    if len(folded) == len(names) and (order := _known_order(names, puzzle.pegs)):
        yield [folded.get(name, _UNUSED) for name in order]
        return
    first, *others = names
    others.sort(key=lambda name: name == actions[-1].target)
    if sorted(names)[0] == first and len({name[:-1] for name in names}) == 1:  # "peg 1", "peg 2"
        others.sort()
    line = [first, *[_UNUSED] * (puzzle.pegs - len(names)), *others]
    yield from [line] if puzzle.rule is Rule.CLASSIC else permutations(line)


def _play(actions: Sequence[Action], puzzle: Puzzle, names: Sequence[str]) -> Attempt:
    pegs = {name: peg for peg, name in enumerate(names)}
    allowed = {pair for pair in permutations(range(puzzle.pegs), 2) if puzzle.rule.allows(*pair)}
    stacks: list[list[int]] = [[] for _ in names]
    stacks[pegs[actions[0].source]] += range(puzzle.discs, 0, -1)
    name_of: dict[int, str] = {}
    disc_named: dict[str, int] = {}
    legal = []
    for action in actions:
        source, target, name = pegs[action.source], pegs[action.target], action.disc
        lifted, covered = stacks[source], stacks[target]
        if not lifted or (source, target) not in allowed or (covered and covered[-1] < lifted[-1]):
            break
        disc = lifted[-1]
        if name and (name_of.setdefault(disc, name), disc_named.setdefault(name, disc)) != (
            name,
            disc,
        ):
            break
        covered.append(lifted.pop())
        legal.append(Move(disc, source, target))
    return Attempt(actions, puzzle, names, legal, stacks)


def refusal(played: Attempt, line: int | None) -> Verdict:
    number = len(played.legal) + 1
    source, target = played.actions[number - 1][:2]
    values = {"number": f"{number:,}", "source": source, "target": target}
    if line:
        what = PuzzleError(
            "Move {number}, {source} → {target} on line {line}, is illegal.", line=line, **values
        )
    else:
        what = PuzzleError("Move {number}, {source} → {target}, is illegal.", **values)
    return Verdict(Outcome.ILLEGAL, (what, _broken_rule(played) or _misnaming(played)), line)


def is_misnamed(played: Attempt) -> bool:
    """Say whether the first illegal move has the right pegs, but the wrong name for its disc."""
    return not played.is_legal and not _broken_rule(played)


def _broken_rule(played: Attempt) -> PuzzleError | None:
    assert played.refused
    disc, source, target = played.refused
    below = (played.stacks[target] or [MOST_DISCS + 1])[-1]
    if source == target:
        return PuzzleError("It goes from {peg} to the same peg.", peg=played.names[source])
    if not disc:
        return PuzzleError("Peg {peg} has no disc to move.", peg=played.names[source])
    if played.puzzle.rule.allows(source, target):
        words = PuzzleError(
            "Disc {disc} cannot rest on the smaller disc {below}.", disc=disc, below=below
        )
        return words if below < disc else None
    if played.puzzle.rule is Rule.CYCLIC:
        circle = " → ".join((*played.names, played.names[0]))
        return PuzzleError("Discs may only go round the circle: {circle}.", circle=circle)
    return PuzzleError("Discs may only go to a neighbouring peg.")


def _misnaming(played: Attempt) -> PuzzleError:
    assert played.refused
    action, disc = played.actions[len(played.legal)], played.refused.disc
    if action.lead is not None:
        return PuzzleError(
            "The item that it takes is not the top disc of {peg}.", peg=action.source
        )
    earlier = zip(played.legal, played.actions, strict=False)
    if known := next((one.disc for move, one in earlier if move.disc == disc and one.disc), None):
        return PuzzleError(
            "It names disc {name}, but the top disc of {peg} was called {known} before.",
            name=action.disc,
            peg=action.source,
            known=known,
        )
    return PuzzleError(
        "It names disc {name}, but that disc is not on top of {peg}.",
        name=action.disc,
        peg=action.source,
    )


def praise(played: Attempt) -> Verdict:
    moves, discs, fewest = len(played.legal), played.puzzle.discs, played.fewest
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


def unfinished(played: Attempt) -> Verdict:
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
    mistake = "missing-move" if played.tower_moved == discs - 1 else ""
    return Verdict(Outcome.UNFINISHED, (what, why), mistake=mistake)
