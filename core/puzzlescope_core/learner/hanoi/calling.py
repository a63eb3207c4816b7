"""What a program needs from outside: answers to `input()`, and a call of a bare function."""

import ast
import io
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from puzzlescope_core.hanoi import Puzzle

_MOST_ANSWERS = 12
_LETTERS = "ABCDEF"
_SIZE_NAME = re.compile(r"^(n|k|h|num.*|.*dis[ck]s?|height|size|count|rings?|levels?)$", re.I)
_TARGET_NAME = re.compile(r"^(to(_.*|[A-Z].*)?|[Tt]arget.*|[Dd]e?st.*|[Gg]oal.*|[Ee]nd.*)$")


class Keyboard(io.TextIOBase):
    """Standard input. A number that is asked for is the discs, and a word is a peg's name."""

    def __init__(
        self, tree: ast.Module, discs: int, line: Callable[[], int], give_up: Callable[[], None]
    ) -> None:
        self._tree, self._discs, self._line, self._give_up = tree, discs, line, give_up
        self.answers: list[str] = []
        self._pause_lines = {
            node.lineno
            for node in ast.walk(tree)
            if isinstance(node, ast.Expr) and _name_of(getattr(node.value, "func", node)) == "input"
        }
        self._number_lines = {
            node.lineno
            for node in ast.walk(tree)
            if isinstance(node, ast.Call)
            and _name_of(node.func) in ("int", "eval", "float", "map")
            and any(_name_of(inner) in ("input", "readline") for inner in ast.walk(node))
        }

    @property
    def has_guessed(self) -> bool:
        """Whether it was asked for more than the discs."""
        return self.answers not in ([], [str(self._discs)])

    def readline(self, _size: int = -1) -> str:  # type: ignore[override]
        if self._line() in self._pause_lines - self._number_lines:
            return "\n"  # it only waits for Enter
        if len(self.answers) == _MOST_ANSWERS:
            self._give_up()
        line, letters = self._line(), sum(answer.isalpha() for answer in self.answers)
        asks_numbered_pegs = len(self._number_lines) == 4 and 0 < len(self.answers) < 4
        if line in self._number_lines and asks_numbered_pegs:
            answer = str(len(self.answers))
        elif line in self._number_lines or not (self._number_lines or self.answers):
            answer = " ".join([str(self._discs), *self._further_words(line)])
        else:
            words = len(self._further_words(line)) + 1
            answer = " ".join((_LETTERS * 4)[letters : letters + words])
        self.answers.append(answer)
        return answer + "\n"

    def read(self, _size: int | None = -1) -> str:
        return "" if self.answers else self.readline()

    def __iter__(self) -> Iterator[str]:  # type: ignore[override]
        return iter(self.read().splitlines(keepends=True))

    def become_standard_input(self) -> None:
        """Also for a program that reads bytes, or opens file 0, and so gets just the discs."""
        reading, writing = os.pipe()
        os.write(writing, b"%d\n" % self._discs)
        os.close(writing)
        os.dup2(reading, 0)
        self.buffer = os.fdopen(reading, "rb")
        sys.stdin = self

    def _further_words(self, line: int) -> list[str]:
        """For a line such as `n, a, b, c = input().split()`."""
        for node in ast.walk(self._tree):
            if isinstance(node, ast.Assign) and node.lineno == line:
                names = node.targets[0]
                if isinstance(names, ast.Tuple) and "split" in map(_name_of, ast.walk(node)):
                    pegs = "123456" if line in self._number_lines else _LETTERS
                    return list(pegs[: len(names.elts) - 1])
                if self.answers and "split" in map(_name_of, ast.walk(node)):
                    return ["B", "C"]
        return []


class Entry(NamedTuple):
    """A function that nothing calls, and arguments to call it with."""

    owner: str | None
    """The class, if it is a method."""
    name: str
    arguments: list[object]

    @property
    def has_guessed(self) -> bool:
        """Whether there are arguments to spare, and the discs are not the first of them."""
        return 0 in self.arguments[3:] and type(self.arguments[0]) is str


def entry_of(tree: ast.Module, puzzle: Puzzle, has_run: Sequence[str]) -> Entry | None:
    """The last function that leads to a recursion or else to a print, and that no other calls."""
    functions = dict(_functions(tree))
    calls = {
        function.name: {_name_of(n.func) for n in ast.walk(function) if isinstance(n, ast.Call)}
        for function in ast.walk(tree)
        if isinstance(function, ast.FunctionDef)
    }

    def reached(name: str) -> set[str]:
        names = set(calls[name])
        for _ in calls:
            names |= {further for one in names for further in calls.get(one, ())}
        return names

    def promise(function: ast.FunctionDef) -> tuple[bool, bool, bool]:
        names = reached(function.name)
        is_called = any(function.name in calls[other] for other in calls if other not in names)
        recurs = any(name in reached(name) for name in names if name in calls)
        return "print" in names, recurs, not is_called

    unused = [f for f in functions if f.name not in set(has_run) and any(promise(f)[:2])]
    if len(set(has_run)) < len(has_run):  # something else has run, so only a clear case will do
        unused = [f for f in unused if all(promise(f)) and len(f.args.args) >= 3]
    if not unused:
        return None
    function = max(reversed(unused), key=promise)
    return Entry(functions[function], function.name, _arguments(function, tree, puzzle))


def _functions(tree: ast.Module) -> Iterator[tuple[ast.FunctionDef, str | None]]:
    for node in tree.body:
        owner, members = (
            (node.name, node.body) if isinstance(node, ast.ClassDef) else (None, [node])
        )
        for member in members:
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("__"):
                yield member, owner


def _arguments(function: ast.FunctionDef, tree: ast.Module, puzzle: Puzzle) -> list[object]:
    names = [a.arg for a in (*function.args.posonlyargs, *function.args.args)]
    names = [name for name in names if name not in ("self", "cls")]
    if not names:
        return []
    subtractions = [
        node
        for node in ast.walk(function)
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub)
    ]
    lessened = [_name_of(n.left) for n in subtractions if isinstance(n.right, ast.Constant)]
    size = max(names, key=lambda name: (name in lessened, bool(_SIZE_NAME.match(name))))
    names = names[: max(len(names) - len(function.args.defaults), names.index(size) + 1)]
    pegs = [name for name in names if name != size][: puzzle.pegs]
    if len(pegs) == 2 or any(map(_TARGET_NAME.match, pegs)):
        pegs.sort(key=lambda name: bool(_TARGET_NAME.match(name)))
    labels = _first_and_last_peg(tree) if len(pegs) == 2 else _LETTERS
    given: dict[str, object] = {size: puzzle.discs, **dict(zip(pegs, labels, strict=False))}
    attributes = (node for node in ast.walk(function) if isinstance(node, ast.Attribute))
    lists = {_name_of(node.value) for node in attributes if node.attr == "append"}
    return [given.get(name, [] if name in lists else 0) for name in names]


def _first_and_last_peg(tree: ast.Module) -> Sequence[object]:
    """A function that is given two pegs works out the third, so its code shows their names."""
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(left=ast.Constant(3), op=ast.Sub()):  # as in `3 - a - b`
                return 0, 2
            case ast.BinOp(left=ast.Constant(6), op=ast.Sub()):
                return 1, 3
    for node in ast.walk(tree):
        match node:
            case ast.arguments(defaults=[*_, ast.Constant(str())]):  # the third has a name already
                return "AC"
            case ast.Constant("ABC" | "abc" as letters):
                return letters[::2]
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                values = [item.value for item in items if isinstance(item, ast.Constant)]
                if len(set(values)) == len(items) == 3:
                    return values[::2]
    texts = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    return "AC" if "B" in texts else (1, 3)


def _name_of(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")
