"""Proposes the format of a program's moves. It never judges: where two fit and disagree, it asks.

A tower is not solved by chance, so a format that solves it is the one meant, unless another line
has as good a claim. A fault may be the reader's own, so only a plain format may show one.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import combinations, product
from typing import NamedTuple

from puzzlescope_core.hanoi.rules import MOST_DISCS
from puzzlescope_core.learner.hanoi.actions import Action, pegs_in, without_strays
from puzzlescope_core.learner.hanoi.formats import OR, Format, Output
from puzzlescope_core.learner.hanoi.recursion import Recursion
from puzzlescope_core.learner.hanoi.wordings import Wording, names_that_take_turns, wordings_in
from puzzlescope_core.learner.printed import PrintedLine, whole_lines

_FIRST_LINES, _MOST_LINES, _LATER_LINES_OF_A_KIND = 400, 1500, 4
_MOST_WORDINGS, _MOST_COMBINED = 12, 5
_FEWEST_MOVES_BEYOND_CHANCE = 3
_ITEMS = r"\([^()]*\)", r"\[[^\[\]]*\]", r"\{[^{}]*\}", r"'[^']*'", r"[^,;|]+", r"\S+"
_ASIDE, _UNKNOWN_WORDS, _KNOWN_WORDS = range(3)


class Proposal(NamedTuple):
    formats: Sequence[str]
    """One to use, two to choose between, or none."""
    names: Collection[str] = ()
    solves: bool = False
    moves: int = 0


class _Candidate(NamedTuple):
    """One way to read one wording as moves."""

    wording: Wording
    source: int
    target: int
    rank: int
    is_plain: bool
    """Whether no other two slots could be the pegs."""

    def turned(self) -> "_Candidate":
        return self._replace(source=self.target, target=self.source)

    def format(self, with_unlabelled_disc: bool) -> str:
        wording = self.wording
        free = [s for s in range(len(wording.kinds)) if s not in (self.source, self.target)]
        named = [s for s in free if wording.kinds[s] == "number" or wording.varies(s)]
        discs = [slot for slot in named if wording.is_called_disc(slot)]
        unlabelled = [slot for slot in free if wording.may_be_disc(slot)]
        if not discs and with_unlabelled_disc and len(unlabelled) == 1:
            discs = unlabelled
        return wording.format(self.source, self.target, discs[0] if discs else None)


Solves = Callable[[Sequence[Action]], bool]


def propose(output: Output, recursion: Recursion, solves: Solves) -> Proposal:
    plain = Proposal(())
    for lines, are_whole_lines in _ways_to_cut(output):
        for names in _possible_names(lines, recursion):
            if plain.moves >= _FEWEST_MOVES_BEYOND_CHANCE and not names:
                break  # the pegs have names, so the numbers mean something else
            chooser = _Chooser(output, lines, are_whole_lines, names, recursion, solves)
            proposal = chooser.proposal()
            if proposal.solves:
                return proposal
            plain = max(plain, proposal, key=lambda one: one.moves)
        if plain.moves >= _FEWEST_MOVES_BEYOND_CHANCE:
            break
    return plain


def _ways_to_cut(output: Output) -> Iterator[tuple[list[PrintedLine], bool]]:
    """A move is usually a line. It may also be one print, one item of a line, or two lines."""
    prints = list(map(PrintedLine, output.prints, output.events))
    lines = [line for line in whole_lines(prints) if line.text.strip()]
    yield _sample(lines), True
    if any(not text.endswith("\n") for text, _ in prints):
        yield (
            _sample([PrintedLine(one, at) for text, at in prints for one in text.split("\n")]),
            False,
        )
    longest = max(lines, key=lambda line: len(line.text), default=PrintedLine("", 0))
    for item in _ITEMS:
        items = re.findall(item, longest.text[:20_000])
        sizes = Counter(len(re.findall(r"\w+", one)) for one in items)
        if len(items) >= _FEWEST_MOVES_BEYOND_CHANCE and max(sizes.values()) >= len(items) * 0.7:
            yield _sample([PrintedLine(one, longest.event) for one in items[1:-1] or items]), False
    for start in 0, 1:
        halves = zip(lines[start:_FIRST_LINES:2], lines[start + 1 :: 2], strict=False)
        yield [PrintedLine(f"{one.text}\n{two.text}", two.event) for one, two in halves], False


def _sample(lines: Sequence[PrintedLine]) -> list[PrintedLine]:
    """Keep the first lines, and a few of each kind that comes later."""
    sample, seen = list(lines[:_FIRST_LINES]), Counter[str]()
    later = re.sub(r"\d+", "", "\0".join(line.text for line in lines[_FIRST_LINES:])).split("\0")
    for line, kind in zip(lines[_FIRST_LINES:], later, strict=False):
        seen[kind] += 1
        if seen[kind] <= _LATER_LINES_OF_A_KIND and len(sample) < _MOST_LINES:
            sample.append(line)
    return [line._replace(text=line.text[:400]) for line in sample]


def _possible_names(lines: Sequence[PrintedLine], recursion: Recursion) -> list[frozenset[str]]:
    """Return the likeliest first. The last is empty, and stands for numbered pegs."""
    text = "\n".join(line.text for line in lines)
    passed = {name for name in recursion.texts if name in text}
    letters = [set("".join(re.findall(rf"\b[{some}]{{1,2}}\b", text))) for some in ("ABC", "abc")]
    choices = dict.fromkeys(map(frozenset, (passed, *names_that_take_turns(lines), *letters)))
    whole = [names for names in choices if names and not any(names < more for more in choices)]
    return [*whole, frozenset()]


class _Chooser:
    """Chooses among the wordings that one set of names and one cut into lines give."""

    def __init__(
        self,
        output: Output,
        lines: Sequence[PrintedLine],
        are_whole_lines: bool,
        names: Collection[str],
        recursion: Recursion,
        solves: Solves,
    ) -> None:
        self._output, self._lines, self._are_whole_lines = output, lines, are_whole_lines
        self._names, self._recursion, self._solves = names, recursion, solves
        self._wordings = wordings_in(lines, names)

    def proposal(self) -> Proposal:
        every = [way for wording in self._wordings if (way := self._candidates(wording))]
        ways = sorted(self._without_headings(every), key=lambda way: -len(way[0].wording.lines))
        if not (ways := ways[:_MOST_WORDINGS]):
            return Proposal(())
        best_rank = max(way[0].rank for way in ways)
        foremost = self._without_echoes([way[0] for way in ways if way[0].rank == best_rank])
        for chosen in _combinations(ways):
            actions = self._read(chosen)
            is_beyond_chance = len(chosen) == len(ways) or len(actions) > 2
            asides = [len(one.wording.lines) for one in chosen if one.rank == _ASIDE]
            if asides and len(chosen) > 1:  # a heading or a trace can fill a small tower's gap
                is_beyond_chance = (
                    min(asides) > 1 and len(actions) > 2 * _FEWEST_MOVES_BEYOND_CHANCE
                )
            if is_beyond_chance and self._solves([one._replace(disc=None) for one in actions]):
                return self._unless_rivalled(chosen, actions, foremost)
        after_prompt = [*foremost, every[0][0]]  # what seemed a heading may be a prompt and a move
        may_be_a_move = every[0] not in ways and every[0][0].rank != _ASIDE
        if may_be_a_move and self._solves(actions := self._read(after_prompt)):
            return Proposal([self._text(after_prompt)], self._names, True, len(actions))
        if any(one.rank == _UNKNOWN_WORDS for one in foremost):
            turned = [one.turned() if one.rank == _UNKNOWN_WORDS else one for one in foremost]
            if self._solves(actions := self._read(turned)):
                return self._question(len(actions), self._text(foremost), self._text(turned))
            if self._solves(_turned_the_legal_way(self._read(foremost))):
                return Proposal((), solves=True)  # as with "Move between A and B"
        if not self._is_plain(foremost):
            return Proposal(())
        return Proposal([self._text(foremost)], self._names, False, len(self._read(foremost)))

    def _unless_rivalled(
        self,
        chosen: Sequence[_Candidate],
        actions: Sequence[Action],
        foremost: Sequence[_Candidate],
    ) -> Proposal:
        """A wording that is left out must rank lower, or else tell the same moves."""
        used, text = [one.wording for one in chosen], self._text(chosen)
        left_out = [one for one in foremost if not any(one.wording is own for own in used)]
        if left_out and _pairs(self._read(left_out)) != _pairs(actions):
            return self._question(len(actions), self._text(foremost), text)
        with_discs = self._text(chosen, with_unlabelled_disc=True)
        if with_discs != text and not self._solves(self._actions_by(with_discs)):
            return self._question(len(actions), with_discs, text)
        return Proposal([with_discs], self._names, True, len(actions))

    def _question(self, moves: int, *formats: str) -> Proposal:
        return Proposal(formats, self._names, True, moves)

    def _candidates(self, wording: Wording) -> list[_Candidate]:
        """Return the ways to take two of its slots as pegs, the likeliest first."""
        if self._names:
            slots = wording.slots_of("peg")
            varying = [slot for slot in slots if wording.varies(slot)]
            likely = varying if len(varying) == 2 and len(wording.rows) > 2 else slots
            if len(likely) > 2:
                likely = [
                    s for s in likely if not wording.is_called_disc(s) and not wording.is_article(s)
                ]
        else:
            numbers = wording.slots_of("number")
            slots = [s for s in numbers if set(wording.column(s)) <= set("0123456")]
            likely = [slot for slot in slots if not self._is_no_peg(wording, slot, len(slots))]
        is_plain = len(likely) == 2
        if not is_plain and (len(slots) > 4 or len(wording.rows) < 2 > len(likely)):
            return []
        candidates = []
        for first, second in combinations(likely if is_plain else slots, 2):
            is_forward = wording.is_forward(first, second)
            rank = _UNKNOWN_WORDS if is_forward is None else _KNOWN_WORDS
            rank = rank if is_plain and not wording.is_aside() else _ASIDE
            one = _Candidate(wording, first, second, rank, is_plain)
            candidates.append(one.turned() if is_forward is False else one)
        return candidates

    def _is_no_peg(self, wording: Wording, slot: int, small_numbers: int) -> bool:
        """Say whether a small number counts the moves, or names the discs."""
        column = wording.column(slot)
        sizes = [str(self._recursion.size_at(line.event)) for line in wording.lines[:64]]
        alternates = len(set(column[::2])) == 1 and column[0] not in column[1::2]
        follows_discs = len(column) > 2 and (column[:64] == sizes or alternates)
        is_count = wording.counts_up(slot) or not (wording.may_be_disc(slot) or small_numbers == 2)
        if any(map(wording.is_called_disc, wording.slots_of("number"))):
            return wording.is_called_disc(slot) or is_count
        return is_count or (follows_discs and len(column) > 3)

    def _without_headings(self, ways: Sequence[list[_Candidate]]) -> list[list[_Candidate]]:
        if not ways:
            return []
        main = max((way[0].wording for way in ways), key=lambda one: len(one.lines))
        is_inside = self._recursion.is_in_function
        if len(main.lines) == 1 and len(self._lines) > 1:
            return [way for way in ways if is_inside(way[0].wording.lines[0].event)]

        def is_heading(wording: Wording) -> bool:
            is_among_moves = main.places[0] < wording.places[0] < main.places[-1]
            in_root = [self._recursion.is_in_root(one.lines[0].event) for one in (main, wording)]
            if in_root[0]:
                return not in_root[1] and (len(wording.lines) > 1 or not is_among_moves)
            return len(wording.lines) == 1 and not is_among_moves and not _is_like(wording, main)

        return [way for way in ways if way[0].wording is main or not is_heading(way[0].wording)]

    def _without_echoes(self, candidates: Sequence[_Candidate]) -> Sequence[_Candidate]:
        """Of wordings that all tell the same moves, keep one."""
        told = {_pairs(self._read([one])) for one in candidates}
        is_echo = len(told) == 1 and len(candidates[0].wording.lines) > 1
        return candidates[:1] if is_echo else candidates

    def _is_plain(self, chosen: Sequence[_Candidate]) -> bool:
        """Say whether these are surely the moves, and all of them."""
        used = [one.wording for one in chosen]
        moves = sum(len(wording.lines) for wording in used)
        others = [len(one.lines) for one in self._wordings if not any(one is own for own in used)]
        if chosen[0].rank == _ASIDE or len(used) > _MOST_COMBINED or "\n" in self._lines[0].text:
            return False
        if others and moves > 2 and len(set(_pairs(self._read(chosen)))) == 1:
            return False  # one pair over and over may be the labels of a picture
        if not self._names or not self._are_whole_lines:
            # Tables and pictures of the pegs have small numbers too, but then in other lines too.
            has_words = any(re.search(r"[^\W\d]|>", word) for word in used[0].words)
            return moves >= sum(others) - 1 or (has_words and chosen[0].rank == _KNOWN_WORDS)
        # Lines that could not be read may be just the moves that are lacking.
        is_lacking = moves & (moves + 1) or self._recursion.largest_size > moves.bit_length()
        size = 2**self._recursion.largest_size - 1
        unread = [one for one in self._wordings if len(one.slots_of("peg")) in (1, 3)]
        return not (is_lacking and any(moves + len(one.lines) == size for one in unread))

    def _text(self, chosen: Sequence[_Candidate], with_unlabelled_disc: bool = False) -> str:
        """Tie the format to whole lines only if it would match more than it is meant to."""
        wordings = [one.format(with_unlabelled_disc) for one in chosen]
        loose = OR.join(wordings)
        if self._are_whole_lines:
            meant = sum(len(one.wording.lines) for one in chosen)
            sample = "\n".join(line.text for line in self._lines)
            if Format(loose, self._names).count_in(sample) > meant:
                return OR.join(f"^{wording}$" for wording in wordings)
        return loose

    def _read(self, chosen: Sequence[_Candidate]) -> list[Action]:
        """A format that misses some of its own lines reads nothing, as they may be the fault."""
        text, lines = self._text(chosen), [line for one in chosen for line in one.wording.lines]
        matches = Format(text, self._names).count_in("\n".join(line.text for line in lines))
        return [] if self._are_whole_lines and matches < len(lines) else self._actions_by(text)

    def _actions_by(self, text: str) -> list[Action]:
        return without_strays(Format(text, self._names).read(self._output))


def _combinations(ways: Sequence[Sequence[_Candidate]]) -> Iterator[Sequence[_Candidate]]:
    """Yield all the wordings together, and then fewer: the others may be lines for debugging."""
    sizes = range(len(ways), 0, -1) if len(ways) <= _MOST_COMBINED else (len(ways), 1)
    for size in sizes:
        for some in combinations(ways, size):
            has_few_ways = size <= 2 or sum(len(way) > 1 for way in some) <= 1
            yield from product(*some) if has_few_ways else [[way[0] for way in some]]


def _turned_the_legal_way(actions: Sequence[Action]) -> list[Action]:
    """Between two pegs only one move is possible: that of the smaller disc on top."""
    floor = MOST_DISCS + 1
    turned: list[Action] = []
    stacks = {name: [floor] for name in pegs_in(actions)}
    for action in actions:
        if not turned:
            stacks[action.source] += range(MOST_DISCS, 0, -1)
        source, target = sorted(action[:2], key=lambda name: stacks[name][-1])
        if stacks[source][-1] != floor:
            stacks[target].append(stacks[source].pop())
        turned.append(action._replace(source=source, target=target))
    return turned if len(turned) > _FEWEST_MOVES_BEYOND_CHANCE else []


def _pairs(actions: Sequence[Action]) -> tuple[tuple[str, str], ...]:
    return tuple((action.source, action.target) for action in actions)


def _is_like(wording: Wording, main: Wording) -> bool:
    text, main_text = "@".join(wording.words), "@".join(main.words)
    follows_prompt = text.endswith(main_text) and len(main.words[0]) > 1
    return follows_prompt or SequenceMatcher(None, text, main_text).ratio() > 0.9
