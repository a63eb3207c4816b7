"""Seeded Hanoi programs, right and faulty, with the truth from a simulator of their own.

A `Plan` is a recursion as data. `write` spells it out in one of many styles, and `truth` plays it.
Neither uses any code of the referee's.
"""

import random
import re
from itertools import permutations
from textwrap import indent
from typing import NamedTuple

ABC = "A", "B", "C"
WORDINGS = {  # what prints the move of DISC from SOURCE to TARGET, and the pegs' names
    "sentence": ('print(f"Move disk {DISC} from rod {SOURCE} to rod {TARGET}.")', ABC),
    "arrow": ('print(SOURCE, "->", TARGET)', ("x", "y", "z")),
    "article": ('print("Move a disc from", SOURCE, "to", TARGET)', ("a", "b", "c")),
    "spanish": ('print(f"Mover disco {DISC} de {SOURCE} a {TARGET}")', ABC),
    "russian": ('print("Переместить диск", DISC, "с", SOURCE, "на", TARGET)', ABC),
    "chinese": ('print(f"将第{DISC}个盘子从{SOURCE}移到{TARGET}")', ABC),
    "chinese pegs": ('print(f"{DISC}号盘：{SOURCE}→{TARGET}")', ("起始柱", "辅助柱", "目标柱")),
    "korean": ('print(f"{DISC}번 원반을 {SOURCE}에서 {TARGET}로 이동")', (1, 2, 3)),
    "german": (
        'print("Scheibe %d von %s nach %s" % (DISC, SOURCE, TARGET))',
        ("links", "Mitte", "rechts"),
    ),
    "words": (
        'print("Move disk", DISC, "from", SOURCE, "to", TARGET)',
        ("source", "helper", "target"),
    ),
    "two words": ('print(SOURCE, "to", TARGET)', ("Left Peg", "Middle Peg", "Right Peg")),
    "digits": ("print(SOURCE, TARGET)", (1, 2, 3)),
    "digits from 0": ('print(f"{SOURCE}->{TARGET}: disc {DISC}")', (0, 1, 2)),
    "digits in a sentence": (
        'print(f"move disk {DISC} from rod {SOURCE} to rod {TARGET}")',
        (1, 2, 3),
    ),
    "counted": (
        'print(f"Step {next(count):3}: disc {DISC}, {SOURCE} => {TARGET}")',
        ("1", "2", "3"),
    ),
    "numbered": ('print(f"{next(count)}. {SOURCE} --> {TARGET}")', ABC),
    "joined": ("print(SOURCE + TARGET)", ABC),
    "pair": ("print((SOURCE, TARGET))", ABC),
    "ordinal": ('print(f"the {DISC}th ring: peg{SOURCE} ==> peg{TARGET}")', (1, 2, 3)),
    "target first": ('print(f"Put disc {DISC} on {TARGET}, from {SOURCE}")', ABC),
    "to first": ('print(f"Move to {TARGET} the top disc of {SOURCE}")', ABC),
    "left arrow": ('print(TARGET, "<-", SOURCE)', ABC),
    "one line": ('print(f"{SOURCE}->{TARGET}", end=" ")', ABC),
    "in pieces": ('print("from", SOURCE, end=" "); print("to", TARGET)', ABC),
    "indented": ('print("--" * n, SOURCE, ">", TARGET)', ABC),
    "in colour": ('print(f"\\033[1;32m{SOURCE} -> {TARGET}\\033[0m")', ABC),
    "written": ('sys.stdout.write("%s to %s\\n" % (SOURCE, TARGET))', ("L", "M", "R")),
    "with pegs": ('print(SOURCE, "->", TARGET); print("A:", [3, 2], "B:", [], "C:", [1])', ABC),
}
ENTRIES = {  # how START(size) comes to be called
    "fixed": "START({discs})",
    "constant": "DISCS = {discs}\nSTART(DISCS)",
    "asked": 'START(int(input("How many discs? ")))',
    "unprompted": "size = int(sys.stdin.readline())\nprint(2**size - 1)\nSTART(size)",
    "argument": "START(int(sys.argv[1]))",
    "main": 'def main():\n    size = int(input("Anzahl: "))\n    START(size)\n'
    'if __name__ == "__main__":\n    main()',
    "wrapped": "def solve(size):\n    START(size)\nsolve({discs})",
    "again": 'while (said := input("Discs, or q: ")) != "q":\n    START(int(said))',
    "framed": 'print("Moving {discs} discs from %s to %s" % NAMES[::2])\nSTART({discs})\n'
    'print("Total:", 2**{discs} - 1, "moves")',
}
TELLINGS = "printed", "printed", "printed", "helper", "debugged", "gathered", "yielded", "lists"
DISC_NAMES = {"right": "n", "from 0": "n - 1", "always 1": "1", "always 2": "2"}


class Plan(NamedTuple):
    """The recursion hanoi(n, a, b, c), which is to take n discs from a to c."""

    base: int = 0
    base_move: str = ""
    """The pegs of the move that the base case makes, such as "ac"."""
    body: tuple[str, ...] = ("acb", "ac", "bac")
    """Three letters are a smaller call, and two are a move."""
    step: int = 1
    disc: str = "right"


class Case(NamedTuple):
    source: str
    outcome: str
    discs: int
    move: int | None
    """The number of the first illegal move."""
    style: str


def case(seed):
    dice = random.Random(seed)
    plan = random_plan(dice)
    wording, entry, telling = (dice.choice(list(one)) for one in (WORDINGS, ENTRIES, TELLINGS))
    discs = dice.randint(2, 5) if "{discs}" in ENTRIES[entry] else 3
    names_discs = "DISC" in WORDINGS[wording][0] and telling != "lists"
    said = truth(plan if names_discs else plan._replace(disc="unnamed"), discs, telling == "lists")
    source = write(plan, wording, entry, telling, discs)
    return Case(source, *said, f"{wording}, {entry}, {telling}, {plan}")


def random_plan(dice):
    plan = dice.choice([Plan(), Plan(1, "ac")])._replace(
        disc=dice.choice(["right"] * 3 + ["from 0"])
    )
    if dice.random() < 0.6:
        plan = _mutated(plan, dice)
    return plan


def _mutated(plan, dice):
    body = list(plan.body)
    match dice.randrange(9):
        case 0 | 1 | 2:
            line = dice.randrange(3)
            others = ["".join(one) for one in permutations("abc", len(body[line]))]
            body[line] = dice.choice([one for one in others if one != body[line]])
        case 3:
            dice.shuffle(body)
        case 4:
            del body[dice.randrange(3)]
        case 5:
            return plan._replace(base_move=dice.choice(["", "ac", "ab", "ca"]))
        case 6:
            return plan._replace(base=2, base_move="ab ac bc")
        case 7:
            return plan._replace(disc=dice.choice(["always 1", "always 2"]))
        case 8:
            return plan._replace(step=dice.choice([0, 2]))
    return plan._replace(body=tuple(body))


def write(plan, wording="sentence", entry="asked", telling="printed", discs=3):
    say, names = WORDINGS[wording]

    def printing(disc, source, target):
        return say.replace("DISC", disc).replace("SOURCE", source).replace("TARGET", target)

    def move(pegs, disc=DISC_NAMES[plan.disc]):
        source, target = pegs
        return {
            "helper": f"show({disc}, {source}, {target})",
            "gathered": f"moves.append(({disc}, {source}, {target}))",
            "yielded": f"yield {disc}, {source}, {target}",
            "lists": f"{target}.append({source}.pop()); print(a, b, c)",
        }.get(telling, printing(disc, source, target))

    def line(pegs):
        call = f"hanoi(n - {plan.step}, {', '.join(pegs)})"
        return move(pegs) if len(pegs) == 2 else "yield from " * (telling == "yielded") + call

    base = [move(pegs) for pegs in plan.base_move.split()]
    if len(base) == 3:  # the two discs, one by one
        base = [
            move(pegs, disc)
            for pegs, disc in zip(plan.base_move.split(), TWO_DISCS[plan.disc], strict=True)
        ]
    lines = [f"if n == {plan.base}:", *(f"    {one}" for one in base), "    return"]
    lines = ['print("entering", n, a, b, c)'] * (telling == "debugged") + lines
    function = indent("\n".join([*lines, *map(line, plan.body)]), "    ")
    function += "\n    return\n    yield" * (telling == "yielded")
    start = {
        "gathered": r"hanoi(\1, *NAMES); [show(*one) for one in moves]",
        "yielded": r"[show(*one) for one in hanoi(\1, *NAMES)]",
        "lists": r"k = \1; A, B, C = list(range(k, 0, -1)), [], []; hanoi(k, A, B, C)",
    }.get(telling, r"hanoi(\1, *NAMES)")
    ending = re.sub(r"START\((.*)\)", start, ENTRIES[entry].format(discs=discs))
    return (
        f"import sys\nNAMES, count, moves = {names}, iter(range(1, 10**6)), []\n"
        f"def show(n, source, target):\n    {printing('n', 'source', 'target')}\n"
        f"def hanoi(n, a, b, c):\n{function}\n{ending}\n"
    )


TWO_DISCS = {"right": "121", "from 0": "010"}


def truth(plan, own_discs, is_on_lists=False):
    """Return the outcome, the size and the illegal move of the first size that fails."""
    for discs in own_discs, *range(1, 7):
        outcome, move = _play(plan, discs, is_on_lists)
        if outcome != "solved":
            return outcome, discs, move
    return "solved", own_discs, None


class _EndlessError(Exception):
    pass


def _moves(plan, n, pegs, depth=0):
    if depth > 40:
        raise _EndlessError
    named = dict(zip("abc", pegs, strict=True))
    name = {"right": n, "from 0": n - 1, "always 1": 1, "always 2": 2}.get(plan.disc)
    for place, line in enumerate(plan.base_move.split() if n == plan.base else plan.body):
        own = tuple(named[letter] for letter in line)
        if len(own) == 3:
            yield from _moves(plan, n - plan.step, own, depth + 1)
        else:
            is_spelt_out = n == plan.base == 2 and name is not None
            yield int(TWO_DISCS[plan.disc][place]) if is_spelt_out else name, *own


def _play(plan, discs, is_on_lists):
    stacks, names, first, last = [[], [], []], {}, None, None
    try:
        for number, (name, source, target) in enumerate(_moves(plan, discs, (0, 1, 2)), 1):
            if first is None:  # a printed tower stands where its first move starts
                first = 0 if is_on_lists else source
                stacks[first] += range(discs, 0, -1)
            if not stacks[source]:
                return ("error", None) if is_on_lists else ("illegal", number)
            disc = stacks[source].pop()
            name = disc if name is None else name
            is_renamed = names.setdefault(disc, name) != name
            if (
                is_renamed
                or len(set(names.values())) < len(names)
                or any(below < disc for below in stacks[target])
            ):
                return "illegal", number
            stacks[last := target].append(disc)
    except _EndlessError:
        return "stopped", None
    is_across = last not in (None, first) and len(stacks[last]) == discs
    return "solved" if is_across else "unfinished", None
