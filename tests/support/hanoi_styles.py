"""Hanoi programs in many styles, each with a known answer that the reader has no part in."""

from textwrap import dedent, indent

ABC = "A", "B", "C"
WORDINGS = {  # what prints the move of disc n from a to c, and the pegs' names
    "sentence": ('print(f"Move disk {n} from rod {a} to rod {c}.")', ABC),
    "arrow": ('print(a, "->", c)', ("x", "y", "z")),
    "article": ('print("Move a disc from", a, "to", c)', ("a", "b", "c")),
    "spanish": ('print(f"Mover disco {n} de {a} a {c}")', ABC),
    "russian": ('print("Переместить диск", n, "с", a, "на", c)', ABC),
    "chinese": ('print(f"将第{n}个盘子从{a}移到{c}")', ABC),
    "korean": ('print(f"{n}번 원반을 {a}에서 {c}로 이동")', (1, 2, 3)),
    "words": ('print("Move disk", n, "from", a, "to", c)', ("source", "helper", "target")),
    "two words": ('print(a, "to", c)', ("Left Peg", "Middle Peg", "Right Peg")),
    "digits": ("print(a, c)", (1, 2, 3)),
    "digits from 0": ('print(f"{a}->{c}: {n}")', (0, 1, 2)),
    "digits in a sentence": ('print(f"move disk {n} from rod {a} to rod {c}")', (1, 2, 3)),
    "counted": ('print(f"Step {next(count)}: disc {n}, {a} => {c}")', ("1", "2", "3")),
    "joined": ("print(a + c)", ABC),
    "pair": ("print((a, c))", ABC),
    "ordinal": ('print(f"the {n}th ring: peg{a} ==> peg{c}")', (1, 2, 3)),
    "target first": ('print(f"Put disc {n} on {c}, from {a}")', ABC),
    "left arrow": ('print(c, "<-", a)', ABC),
    "one line": ('print(f"{a}->{c}", end=" ")', ABC),
    "in pieces": ('print("from", a, end=" "); print("to", c)', ABC),
    "indented": ('print("--" * n, a, ">", c)', ABC),
    "with pegs": ('print(a, "->", c); print("A:", [3, 2], "B:", [], "C:", [1])', ABC),
    "in colour": ('print(f"\\033[1;32m{a} -> {c}\\033[0m")', ABC),
    "by way of": ('print(f"from {a} by way of {b} to {c}")', ABC),
    "two lines": ('print("Lift off", a); print("Put on", c)', ABC),
    "announced": ('print(f"now the task {a} / {c} is under way"); print(a, "->", c)', ABC),
}
FIRST, SECOND = "hanoi(n - 1, a, c, b)", "hanoi(n - 1, b, a, c)"
BODIES = {  # the lines that follow the base case, with MOVE for the print
    "right": (FIRST, "MOVE", SECOND),
    "first call swapped": ("hanoi(n - 1, a, b, c)", "MOVE", SECOND),
    "second call swapped": (FIRST, "MOVE", "hanoi(n - 1, a, b, c)"),
    "second call backwards": (FIRST, "MOVE", "hanoi(n - 1, c, a, b)"),
    "moves first": ("MOVE", FIRST, SECOND),
    "moves last": (FIRST, SECOND, "MOVE"),
    "call missing": (FIRST, "MOVE"),
    "moves twice": (FIRST, "MOVE", "MOVE", SECOND),
}
BASES = {
    "at 0": "if n == 0:\n    return",
    "at 1": "if n == 1:\n    MOVE\n    return",
    "silent": "if n == 1:\n    return",
    "talkative": "if n == 0:\n    MOVE\n    return",
}
ENDINGS = {
    "called": "hanoi({discs}, *{names})",
    "asked": 'n = int(input("Discs? "))\nprint(2**n - 1)\nhanoi(n, *{names})',
    "framed": 'print("From %s to %s:" % {names}[::2])\nprint(hanoi({discs}, *{names}))\n'
    'print("Total:", 2**{discs} - 1)',
}


def program(wording, body="right", base="at 0", ending="called", discs=3):
    move, names = WORDINGS[wording]
    return _program(move, body, base, ENDINGS[ending].format(discs=discs, names=names))


def truth(body, base, discs):
    """The verdict and the number of the first illegal move, by playing the moves on lists."""
    moves = []
    exec(_program("note((a, c))", body, base, f"hanoi({discs}, 0, 1, 2)"), {"note": moves.append})
    pegs = [[], [], []]
    pegs[moves[0][0]] = list(range(discs, 0, -1))
    for number, (source, target) in enumerate(moves, 1):
        if not pegs[source] or (pegs[target][-1:] and pegs[target][-1] <= pegs[source][-1]):
            return "illegal", number
        pegs[target].append(pegs[source].pop())
    is_solved = len(pegs[target]) == discs and target != moves[0][0]
    return "solved" if is_solved else "unfinished", None


def _program(move, body, base, ending):
    function = indent("\n".join([BASES[base], *BODIES[body]]), "    ").replace("MOVE", move)
    head = dedent("""\
        count = iter(range(1, 10**6))
        def hanoi(n, a, b, c):
        """)
    return f"{head}{function}\n{ending}\n"
