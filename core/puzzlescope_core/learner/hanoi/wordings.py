"""Groups printed lines that differ only in their pegs and numbers, and says what their words mean.

The few words known here only rank a proposal and give its direction. Any words can be a format.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise

from puzzlescope_core.learner.hanoi.formats import (
    ANY,
    DISC,
    FROM,
    INDENT,
    LINE_BREAK,
    NUMBER,
    NUMERAL,
    TO,
    UNSPACED,
)
from puzzlescope_core.learner.printed import PrintedLine

_MOST_PEGS = 6
_MOST_SLOTS = 14
_LETTER = rf"[^\W\d_{UNSPACED}]"
_WORDS = re.compile(rf"{_LETTER}+|[{UNSPACED}]+"), re.compile(rf"{_LETTER}+|[{UNSPACED}]")
_PEG_CONTENTS = r"(?<=\[)[\d, ]*(?=\])"
_NAMED_DISC = r"(?:(?<=\b[Dd]is[ck] )|(?<=\b[Rr]ing ))(?!from\b|to\b)[^\W\d]+"

_FROM_WORD = re.compile(r"(?<![a-z])(from|desde|depuis|von|dari|из)\b|从|從", re.I)
_SHORT_FROM_WORD = re.compile(r"\b(de|da|van|с)\W*$", re.I)
_TO_WORD = re.compile(r"\b(to|onto|on)\b|到|至", re.I)
_TO_THIS_PEG = re.compile(r"\b(to|onto)( the)?( (peg|rod|tower|pole|stack|post))?\W*$", re.I)
_RIGHT_ARROW, _LEFT_ARROW = re.compile(r"[>→⇒⟶➡➔➜↔⇔⟷]"), re.compile(r"[<←⇐⟵↔⇔⟷]")
_DISC_BEFORE = re.compile(
    r"((?<![a-z])(dis[ck]o?|disque|ring|plate|scheibe|диск)"
    r"( of size| number| no\.?)?|[盘盤]子?)\W{0,3}$",
    re.I,
)
_DISC_AFTER = re.compile(r"^(号|號|번 원반)")
_ORDINAL = re.compile(r"\d(st|nd|rd|th)$")
_NOT_A_NAME = re.compile(r"(step|depth|level|total|count|of|第)\W*$", re.I)
_COUNTED = re.compile(r"^\s*(dis[ck]|ring|plate|个|個)", re.I)
_ASIDE = re.compile(r"debug|\bcall|enter|return|trace|\bdis[ck]s\b|\w\($", re.I)


@dataclass
class Wording:
    """Lines with the same words. A slot is a place where they hold a name, a number or a list."""

    words: Sequence[str]
    """What stands before, between and after the slots."""
    kinds: Sequence[str]
    """Of each slot: peg, number, word or contents."""
    lines: list[PrintedLine] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    """Of the lines, among all the lines."""
    rows: list[Sequence[str]] = field(default_factory=list)

    def slots_of(self, kind: str) -> list[int]:
        return [slot for slot, own in enumerate(self.kinds) if own == kind]

    def column(self, slot: int) -> list[str]:
        return [row[slot] for row in self.rows]

    def varies(self, slot: int) -> bool:
        return len(set(self.column(slot))) > 1

    def counts_up(self, slot: int) -> bool:
        numbers = [int(re.sub(r"\D", "", value)[:18]) for value in self.column(slot)]
        return len(numbers) > 2 and all(one < later for one, later in pairwise(numbers))

    def is_called_disc(self, slot: int) -> bool:
        before, after = self.words[slot], self.words[slot + 1]
        is_ordinal = before.endswith("第") or _ORDINAL.search(self.rows[0][slot])
        is_named = _DISC_BEFORE.search(before) or _DISC_AFTER.search(after)
        return bool(is_named or (is_ordinal and _COUNTED.search(after)))

    def is_article(self, slot: int) -> bool:
        """Say whether it is the word in "move a disc", and not the peg a."""
        return set(self.column(slot)) == {"a"} and bool(_COUNTED.search(self.words[slot + 1]))

    def may_be_disc(self, slot: int) -> bool:
        """Say whether a number has no word that says what it is, and is no count of the moves."""
        is_named = _NOT_A_NAME.search(self.words[slot]) or _COUNTED.search(self.words[slot + 1])
        return self.kinds[slot] == "number" and not is_named and not self.counts_up(slot)

    def is_forward(self, first: int, second: int) -> bool | None:
        """Say whether the first of two slots is the source. Return None if no word tells."""
        before, between = self.words[first], self.words[second]
        is_right, is_left = (bool(way.search(between)) for way in (_RIGHT_ARROW, _LEFT_ARROW))
        if is_right or is_left:
            return None if is_right and is_left else is_right
        if _FROM_WORD.search(before) or _SHORT_FROM_WORD.search(before):
            return None if _FROM_WORD.search(between) else True
        if _FROM_WORD.search(between):
            return False
        if _TO_WORD.search(between):
            return True
        if _TO_THIS_PEG.search(before):
            return False
        return None if re.search(r"[^\W\d]", before + between) else True

    def is_aside(self) -> bool:
        """Say whether it looks like a line for debugging, or one about a whole tower."""
        return any(map(_ASIDE.search, self.words))

    def format(self, source: int, target: int, disc: int | None) -> str:
        gaps = {"number": NUMBER, "contents": ANY}
        text = self.words[0]
        for slot, kind in enumerate(self.kinds):
            constant = ANY if self.varies(slot) else self.rows[0][slot]
            role = {disc: DISC, source: FROM, target: TO}.get(slot, gaps.get(kind, constant))
            text += role + self.words[slot + 1]
        return re.sub(r"[ \t]+", " ", text).replace("\n", LINE_BREAK)


def wordings_in(lines: Sequence[PrintedLine], names: Collection[str]) -> list[Wording]:
    """With no names, the pegs are taken to be numbers."""
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    paired = f"(?:{either})(?=(?:{either})(?!{_LETTER}))"  # the first in "AC"
    second = "|".join(f"(?<=\\b{re.escape(name)})" for name in names if len(name) == 1) or "(?!)"
    contents = _PEG_CONTENTS if names else rf"{_PEG_CONTENTS}(?<!\[., .)"  # [1, 3] may be a move
    slot = re.compile(
        rf"(?P<peg>(?<!{_LETTER})(?:(?:{either})(?!{_LETTER})|{paired})"
        rf"|(?:{second})(?:{either})(?!{_LETTER}))"
        rf"|(?P<contents>{contents})"
        rf"|(?P<number>{NUMERAL})|(?P<word>{_NAMED_DISC})"
    )
    wordings: dict[object, Wording] = {}
    for place, line in enumerate(lines):
        text = re.sub(f"^{INDENT}", "", line.text).rstrip()
        found = list(slot.finditer(text))
        if 0 < len(found) <= _MOST_SLOTS:
            edges = [0, *(edge for match in found for edge in match.span()), len(text)]
            words = [text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True)]
            kinds = tuple(str(match.lastgroup) for match in found)
            key = kinds, tuple(re.sub(r"\s", "", word).casefold() for word in words)
            wording = wordings.setdefault(key, Wording(words, kinds))
            wording.lines.append(line)
            wording.places.append(place)
            wording.rows.append([match[0] for match in found])
    return list(wordings.values())


def names_that_take_turns(lines: Sequence[PrintedLine]) -> list[set[str]]:
    """Return sets of words that stand now in one and now in another place of similar lines."""
    texts = list(dict.fromkeys(re.sub(r"\d+", "0", line.text[:200]) for line in lines))[:300]
    return [_taking_turns([word.findall(text)[:24] for text in texts]) for word in _WORDS]


def _taking_turns(sentences: Sequence[Sequence[str]]) -> set[str]:
    pairs: dict[object, set[tuple[str, str]]] = defaultdict(set)
    for words in sentences:
        for first, second in combinations(range(len(words)), 2):
            rest = *words[:first], None, *words[first + 1 : second], None, *words[second + 1 :]
            pairs[rest].add((words[first], words[second]))
    votes: Counter[frozenset[str]] = Counter()
    for seen in pairs.values():
        sources, targets = map(set, zip(*seen, strict=True))
        if len(seen) > 1 and sources & targets and len(sources | targets) <= _MOST_PEGS:
            votes[frozenset(sources | targets)] += len(seen)
    best = max(votes, key=votes.__getitem__, default=frozenset())
    return set(best).union(*(names for names in votes if len(names & best) >= 2))
