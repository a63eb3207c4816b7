"""Proposes what a program needs from outside: typed answers, a call, or another size."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlescope_core.learner.advice import functions_in, tree_of
from puzzlescope_core.learner.hanoi.recursion import Recursion
from puzzlescope_core.learner.hanoi.runs import Resize
from puzzlescope_core.learner.hanoi.sizing import Tower
from puzzlescope_core.learner.hanoi.task import SIZE_GAP
from puzzlescope_core.learner.record import Record

UNKNOWN_ARGUMENT = "int()"
"""What a parameter gets that is neither the size, nor a peg, nor a list to fill."""

_LETTERS, _DIGITS = "ABCDEF", "123456"
_READS_ARGUMENTS = re.compile(r"argv(?!\s*\[\s*0\s*\])|add_argument\(\s*['\"]\w")
_SIZE_NAME = re.compile(r"^(n|k|h|num.*|.*dis[ck]s?|height|size|count|rings?|levels?)$", re.I)
_TARGET_NAME = re.compile(r"^(to(_.*|[A-Z].*)?|[Tt]arget.*|[Dd]e?st.*|[Gg]oal.*|[Ee]nd.*)$")
_ASKS_FOR_SIZE = re.compile(
    r"^\W*$|dis[ckq]|ring|plate|how many|height|\bn\b|scheibe|диск|[盘盤층層层]|원반", re.I
)
_OFFERS_A_CHOICE = re.compile(r"\b[12]\s*[-.):]|\b1 \w+.*\b2 \w+|y/n", re.I)


class Supply(NamedTuple):
    answers: Sequence[str]
    has_argument: bool
    """Whether the size is given on the command line."""
    call: str = ""
    resize: Resize | None = None
    """As for the size that the program has itself."""


def reads_arguments(source: str) -> bool:
    return bool(_READS_ARGUMENTS.search(source))


def asks_for_size(prompt: str) -> bool:
    return bool(_ASKS_FOR_SIZE.search(prompt) and not offers_a_choice(prompt))


def offers_a_choice(prompt: str) -> bool:
    return bool(_OFFERS_A_CHOICE.search(prompt))


def answers_with_pegs(pegs: int) -> Iterator[Sequence[str]]:
    """Yield the usual ways to type the discs and the pegs."""
    for names in _LETTERS[:pegs], _DIGITS[:pegs], _DIGITS[0] + _DIGITS[pegs - 1]:
        yield [SIZE_GAP, *names]
        yield [SIZE_GAP, " ".join(names)]
        yield [" ".join([SIZE_GAP, *names])]
    yield [*_LETTERS[:pegs], SIZE_GAP]


def resizings(tower: Tower, record: Record, recursion: Recursion) -> Iterator[Resize]:
    """Yield the arguments through which the tower may get another size, the outermost first."""
    discs, actions = tower.played.puzzle.discs, tower.played.actions
    if tower.root:
        calls = record.open_calls(record.first_events[tower.root.call])[:-1]
    else:
        ends = (record.open_calls(action.event) for action in (actions[0], actions[-1]))
        calls = sorted(set(next(ends)) & set(next(ends)))
        calls = calls or list(record.calls_made_by(0))[:1]  # it may have returned its moves
    for call in calls[:2]:
        names = [name for name, number in recursion.numbers(call).items() if number == discs]
        if names:
            name = max(names, key=lambda name: bool(_SIZE_NAME.match(name)))
            yield Resize(record.functions[call], name, discs, discs, discs)
    if tower.root and (size := tower.root.size) and size in (discs, discs - 1):
        function = record.functions[tower.root.call]
        yield Resize(function, recursion.size_parameters[function], size, size, discs)


def calls_of_unused_function(source: str, pegs: int) -> Iterator[str]:
    """Yield calls of the last function that nothing mentions, and that recurs or prints."""
    tree = tree_of(source)
    mentions = {function.name: _names_in(function) for function in functions_in(tree)}
    top_level = [node for node in tree.body if not isinstance(node, ast.FunctionDef | ast.ClassDef)]
    used = _reached(set().union(*map(_names_in, top_level)), mentions)

    def promise(function: ast.FunctionDef) -> tuple[bool, bool, bool]:
        reached = _reached(mentions[function.name], mentions)
        recurs = any(name in _reached(mentions[name], mentions) for name in reached & {*mentions})
        is_helper = any(function.name in mentions[name] for name in {*mentions} - reached)
        return "print" in reached, recurs, not is_helper

    owners = dict(_functions_with_owners(tree))
    unused = [one for one in owners if one.name not in used and any(promise(one)[:2])]
    in_use = [promise(one)[:2] for one in owners if one.name in used]
    if (True, True) in in_use:
        return  # the program has a call of its own, though it was not reached
    if (False, True) in in_use:  # a recursion has had its turn, so only another can do better
        unused = [one for one in unused if promise(one)[1]]
    if unused:
        function = max(reversed(unused), key=promise)
        for arguments in dict.fromkeys(_argument_lists(function, tree, pegs)):
            yield f"{owners[function]}{function.name}({arguments})"


def calls_of(function: str, parameters: Sequence[str], pegs: int) -> Iterator[str]:
    """Yield calls of a function of which only the parameters' names are known."""
    size = max(parameters, key=lambda name: bool(_SIZE_NAME.match(name)))
    others = [name for name in parameters if name != size][:pegs]
    others.sort(key=lambda name: bool(_TARGET_NAME.match(name)))
    for labels in (_LETTERS, range(1, 7)) if len(others) != 2 else ((1, 3), "AC", (0, 2)):
        given = {size: SIZE_GAP, **dict(zip(others, map(repr, labels), strict=False))}
        yield f"{function}({', '.join(given[name] for name in parameters if name in given)})"


def _names_in(node: ast.AST) -> set[str]:
    inner = (one for one in ast.walk(node) if isinstance(one, ast.Name | ast.Attribute))
    return {one.id if isinstance(one, ast.Name) else one.attr for one in inner}


def _reached(names: set[str], mentions: dict[str, set[str]]) -> set[str]:
    while not (further := set().union(*(mentions.get(name, ()) for name in names))) <= names:
        names = names | further
    return names


def _functions_with_owners(tree: ast.Module) -> Iterator[tuple[ast.FunctionDef, str]]:
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            yield node, ""
        for member in node.body if isinstance(node, ast.ClassDef) else ():
            if isinstance(member, ast.FunctionDef) and not member.name.startswith("__"):
                yield member, f"{node.name}()."  # type: ignore[attr-defined]


def _argument_lists(function: ast.FunctionDef, tree: ast.Module, most_pegs: int) -> Iterator[str]:
    names = [a.arg for a in (*function.args.posonlyargs, *function.args.args)]
    names = [name for name in names if name not in ("self", "cls")]
    nodes = list(ast.walk(function))
    lists = {
        ast.unparse(n.value) for n in nodes if isinstance(n, ast.Attribute) and n.attr == "append"
    }
    lessened = {ast.unparse(n.left) for n in nodes if isinstance(n, ast.BinOp) and _is_less_one(n)}
    size = max(names, key=lambda n: (n in lessened, bool(_SIZE_NAME.match(n))), default="")
    required = len(names) - len(function.args.defaults)
    names = names[: max(required, names.index(size) + 1)] if names else []
    pegs = [name for name in names if name != size][:most_pegs]
    pegs.sort(key=lambda name: bool(_TARGET_NAME.match(name)))
    tower = f"list(range({SIZE_GAP}, 0, -1))"
    choices = [[repr(label) for label in labels] for labels in _labels(tree, len(pegs))]
    for labels in [*choices, [tower, *["[]"] * most_pegs]]:
        given = {size: SIZE_GAP, **dict(zip(pegs, labels, strict=False))}
        yield ", ".join(
            given.get(name, "[]" if name in lists else UNKNOWN_ARGUMENT) for name in names
        )
    if len(names) == most_pegs:  # it may take only the lists
        yield ", ".join([tower, *["[]"] * (most_pegs - 1)])


def _is_less_one(node: ast.BinOp) -> bool:
    return isinstance(node.op, ast.Sub) and isinstance(node.right, ast.Constant)


def _labels(tree: ast.Module, pegs: int) -> Iterator[Sequence[object]]:
    """A function that is given two pegs works out the third, so its code may show their names."""
    if pegs != 2:
        yield from (_LETTERS, range(1, 7), range(6))
        return
    for node in ast.walk(tree):
        match node:
            case ast.BinOp(left=ast.Constant(3), op=ast.Sub()):  # as in `3 - a - b`
                yield 0, 2
            case ast.Constant("ABC" | "abc" as letters):
                yield letters[::2]
            case ast.Constant("B") | ast.arguments(defaults=[*_, ast.Constant(str())]):
                yield "AC"
            case ast.Tuple(items) | ast.List(items) | ast.Set(items):
                values = [item.value for item in items if isinstance(item, ast.Constant)]
                if len(set(values)) == len(items) == 3:
                    yield values[::2]
    yield from ((1, 3), "AC", (0, 2))
