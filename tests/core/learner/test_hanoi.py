import io
import re
from contextlib import redirect_stdout
from itertools import permutations

import pytest

from puzzlescope_core.learner.hanoi.task import Reading
from tests.support.hanoi_programs import WORDINGS, Plan, truth, write
from tests.support.refereeing import compare_with_simulator, mark

RIGHT = "def h(n, a, b, c):\n if n:\n  h(n-1, a, c, b)\n  {}\n  h(n-1, b, a, c)\n"
PLAIN = RIGHT.format('print(a, "->", c)')
GATHERED = "def h(n, a, b, c):\n return h(n-1, a, c, b) + [(a, c)] + h(n-1, b, a, c) if n else []\n"
STATES = "P = {1: [3, 2, 1], 2: [], 3: []}\n" + RIGHT.format("P[c].append(P[a].pop()); {}")


run = mark


def read(output, **task):
    return mark(output, language=None, **task)


def said(report):
    return report.verdict.outcome, report.figures()["move"]


def output_of(source, discs):
    def ask(prompt):
        print(prompt, end="")
        return discs

    with redirect_stdout(io.StringIO()) as output:
        exec(source, {"input": ask})
    return output.getvalue()


@pytest.mark.parametrize("first", range(0, 80, 20))
def test_seeded_programs_get_the_simulators_verdict(first):
    results = [compare_with_simulator(seed) for seed in range(first, first + 20)]
    assert set(results) <= {"right", "unjudged"}
    assert results.count("right") >= 18


@pytest.mark.parametrize("wording", WORDINGS)
def test_pasted_output_is_read_in_every_wording_and_its_format_can_be_given_back(wording):
    right = read(output_of(write(Plan(1, "ac"), wording), 4))
    assert (said(right), right.puzzle.discs) == (("solved", None), 4)
    for body in ("abc", "ac", "bac"), ("acb", "ac", "abc"), ("acb", "bac", "ac"):
        plan = Plan(1, "ac", body, disc="right" if "DISC" in WORDINGS[wording][0] else "unnamed")
        output = output_of(write(plan._replace(disc="right"), wording), 4)
        outcome, _, move = truth(plan, 4)
        assert said(read(output, sizes=[4])) in ((outcome, move), ("unreadable", None))
        given = Reading(right.reading.format)
        assert said(read(output, sizes=[4], reading=given)) == (outcome, move)


@pytest.mark.parametrize(
    ("source", "outcome", "discs"),
    [
        (GATHERED, "solved", 3),
        (GATHERED + "print(h(4, 1, 2, 3))", "solved", 4),
        (PLAIN + "for n in 1, 4, 2: h(n, *'ABC')", "solved", 4),
        (PLAIN + "h(2, *'ABC')\nfor a, c in 'AB', 'AC', 'BC': print(a, '->', c)", "solved", 2),
        (PLAIN + "h(2, *'ACB'); print('A -> C'); h(2, *'ACB')", "illegal", 3),
        (PLAIN + "h(2, *'ACB'); print('A -> C'); h(2, *'BAC')", "one-tower", 3),
        (PLAIN + "h(2, *'ACB'); print('A -> C'); h(2, *'ABC')", "illegal", 3),
        (PLAIN + "n = int(input())\na = input()\nb = input()\nh(n, a, b, input())", "solved", 3),
        (PLAIN + "h(*(int(input()) for _ in range(4)))", "solved", 3),
        (PLAIN + "h(int(input()) - 1, *'ABC')", "unfinished", 3),
        (PLAIN + "import sys\nh(int(sys.stdin.readline()), *'ABC')\nsys.exit()", "solved", 3),
        ("class Solution:\n def h(self, n, a, b, c):\n  if n:\n   self.h(n-1, a, c, b)\n"
         "   print(a, c)\n   self.h(n-1, b, a, c)", "solved", 3),
        ("for m in range(1, 16): print((m & m-1) % 3, ((m | m-1) + 1) % 3)", "one-tower", 4),
        (STATES.replace("{}", "print(*P.values())") + "h(3, 1, 2, 3)", "solved", 3),
        (RIGHT.format("print('disc', n, 'to', c)") + "h(3, 1, 2, 3)", "unreadable", None),
        (RIGHT.format("c.append(a.pop()); print(a)"), "solved", 3),
        (RIGHT.format("print('A: 1 B: 2'); print('C: 3')") + "h(3, *'ABC')", "unreadable", None),
        (RIGHT.format("print('a', c, 'desde', a)") + "h(3, *'XYZ')", "solved", 3),
        (RIGHT.format("print(a, *['to B, no,'][: n - 1], c)") + "h(3, *'ABC')", "unreadable", None),
        (PLAIN + "h(int(open(0).read()), *'ABC')", "solved", 3),
        ("import turtle", "unreadable", None),
    ],
)  # fmt: skip
def test_programs_as_people_write_them(source, outcome, discs):
    report = run(source)
    assert (report.verdict.outcome, report.figures()["discs"]) == (outcome, discs)


def test_pasted_disc_numbers_give_away_a_silent_base_case():
    report = read(output_of(write(Plan(1)), 4))
    assert (report.verdict.outcome, report.puzzle.discs) == ("unfinished", 4)


TEXTBOOK = """\
def say(x, y): print("from", x, "to", y)
def h(n, a, c, b):
    if n == {base}:
        {at_the_base}
        return
    h(n - 1, a, b, c)
    {move}(a, c)
    h(n - 1, b, c, a)
h({discs}, {pegs})
"""


@pytest.mark.parametrize("line", [4, 6, 7, 8])
@pytest.mark.parametrize(
    "style",
    [
        {"base": 0, "at_the_base": "pass", "move": "print", "discs": 3, "pegs": "1, 3, 2"},
        {"base": 1, "at_the_base": "say(a, c)", "move": "say", "discs": 4, "pegs": "*'ACB'"},
    ],
)
def test_the_line_with_the_wrong_pegs_is_always_among_those_blamed(style, line):
    lines = TEXTBOOK.format(**style).split("\n")
    right = lines[line - 1]
    pegs = re.search(r"[abc](, [abc])+|$", right)[0]
    for wrong in {", ".join(one) for one in permutations("abc", len(pegs.split()))} - {pegs}:
        lines[line - 1] = right.replace(pegs, wrong)
        verdict = run("\n".join(lines), style["discs"]).verdict
        blamed = re.findall(r"\d+", str(verdict.sentences[-1]))
        assert "pegs." in str(verdict.sentences[-1]), (wrong, verdict.message)
        assert str(line) in blamed, (wrong, verdict.message)


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ((6, 7), "just one smaller call"),
        ((7, 8), "just one smaller call"),
        ((7, 6, 8), "belongs between"),
        ((6, 8, 7), "belongs between"),
    ],
)
def test_a_missing_or_misplaced_line_is_named_as_such(order, words):
    style = {"base": 0, "at_the_base": "pass", "move": "say", "discs": 3, "pegs": "*'ACB'"}
    lines = TEXTBOOK.format(**style).split("\n")
    lines[5:8] = [lines[number - 1] for number in order]
    assert words in run("\n".join(lines)).verdict.message


@pytest.mark.parametrize(
    ("ending", "outcome"),
    [
        ('h(2, "A", "B", "C")', "unreadable"),
        ('discs = 3\nh(discs - 1, "A", "B", "C")', "solved"),
        ('h(int(input()) - 1, "A", "B", "C")', "solved"),
        ('h(int(input()), "A", "B", "C")', "illegal"),
    ],
)
def test_discs_numbered_from_0_are_judged_only_if_their_count_is_known(ending, outcome):
    from_zero = RIGHT.format('print("disc", n, "from", a, "to", c)').replace("if n:", "if n >= 0:")
    assert run(from_zero + ending).verdict.outcome == outcome


@pytest.mark.parametrize(
    ("line", "outcome"),
    [
        ("Переложить диск {n} на стержень {c} со стержня {a}", "unreadable"),
        ("dest={c} src={a}", "unreadable"),
        ("Siirrä levy {n} tappiin {c} tapista {a}", "unreadable"),
        ("Move disc {n} from {c} to {a}", "illegal"),
        ("将盘子从{c}移到{a}", "illegal"),
        ("disc {n}: {c} → {a}", "illegal"),
        ("{c} {a}", "illegal"),
    ],
)
@pytest.mark.parametrize("pegs", ['"A", "B", "C"', "1, 2, 3"])
def test_backward_moves_are_a_fault_only_in_words_that_are_known(line, outcome, pegs):
    source = RIGHT.format(f'print(f"{line}")') + f"h(3, {pegs})"
    assert run(source).verdict.outcome == outcome
    assert read(output_of(source, 3)).verdict.outcome == outcome


@pytest.mark.parametrize(
    ("third", "names"),
    [
        ("6 - a - b", "123"),
        ("3 - a - b", "012"),
        ("a ^ b", "123"),
        ("({1, 2, 3} - {a, b}).pop()", "123"),
        ("1 if 1 not in (a, b) else 2 if 2 not in (a, b) else 3", "123"),
        ('"A" if "A" not in (a, b) else "B" if "B" not in (a, b) else "C"', "ABC"),
        ('"abc".replace(a, "").replace(b, "")', "abc"),
        ('[peg for peg in ("x", "y", "z") if peg not in (a, b)][0]', "xyz"),
    ],
)
def test_a_bare_function_with_two_pegs_gets_the_names_that_its_code_expects(third, names):
    body = f"c = {third}; h(n - 1, a, c); print(a, '->', b); h(n - 1, c, b)"
    report = run(f"def h(n, a, b):\n if n:\n  {body}\n")
    assert (report.verdict.outcome, "".join(report.names)) == ("solved", names)


def test_a_bare_function_that_gathers_its_moves_gets_a_list():
    body = "h(n - 1, a, c, b, moves); moves.append((a, c)); h(n - 1, b, a, c, moves)"
    source = f"def h(n, a, b, c, moves):\n if n:\n  {body}\n return moves\n"
    assert run(source).verdict.outcome == "solved"


def test_a_bare_function_that_names_its_third_peg_gets_letters_for_the_others():
    assert (
        run(PLAIN.replace("def h(n, a, b, c)", "def h(n, a, b, c='end')")).verdict.outcome
        == "solved"
    )


SHOW = "\nfor a, c in {}: print(a, '->', c)\n"
COUNTED = "k = [0]\n" + RIGHT.format("k[0] += 1\n  if {}: print(a, '->', c)") + "h(8, *'ABC')"


@pytest.mark.parametrize(
    ("source", "outcome"),
    [
        (GATHERED + SHOW.format("h(6, *'ABC')[:10]"), "unfinished"),
        (COUNTED.format("k[0] <= 20"), "unfinished"),
        (COUNTED.format("n > 1"), "unfinished"),
        (COUNTED.format("n == 1"), "unfinished"),
        ("A -> C\nA -> B\nC -> B\n...\nB -> C\nA -> C", "unreadable"),
        ("A -> C\nA -> B\nC -> B\nA -> C\n... and 27 more", "unreadable"),
        ("...\nA -> C\nA -> B\nC -> B\nA -> C\n...done", "unfinished"),
    ],
)
def test_every_move_must_be_printed_and_an_announced_excerpt_is_not_judged(source, outcome):
    assert (run if "print" in source else read)(source).verdict.outcome == outcome


@pytest.mark.parametrize("line", ["Make the legal move between {} and {}", "{} <-> {}"])
def test_pairs_of_pegs_without_a_direction_are_judged_only_if_no_direction_helps(line):
    def verdict(pairs):
        return read("\n".join(line.format(*pair) for pair in pairs.split())).verdict.outcome

    assert verdict("AC AB BC AC AB BC AC") == "unreadable"
    assert verdict("AC AB BC AC BC AB AC") == "illegal"


def test_a_range_of_discs_is_not_taken_for_their_number():
    ranged = PLAIN.replace("h(n", "h(low, n").replace("if n:", "if n >= low:")
    report = run(ranged + "h(0, 3, *'ABC')")
    assert (report.verdict.outcome, report.puzzle.discs) == ("solved", 4)


@pytest.mark.parametrize("space", ["\u00a0", "\u202f", "\u3000", " \u200b"])
def test_any_kind_of_space_is_a_space(space):
    lines = [f"Move from {a} to {b}" for a, b in ["AC", "AB", "CB", "AC", "BA", "BC", "AC"]]
    lines[0] = lines[0].replace(" ", space)
    assert read("\n".join(lines)).verdict.outcome == "solved"


LISTS = "def h(n, a, b, c):\n if n:\n  h(n-1, a, c, b)\n  {}\n  h(n-1, b, a, c)\n"
PEG = """\
class Peg:
    __slots__ = "name", "discs", "__weakref__"
    def __init__(self, name, discs=()):
        self.name, self.discs = name, list(discs)
"""
ITERATIVE = """\
def go(n):
    pegs = [list(range(n, 0, -1)), [], []]
    for turn in range(2**n - 1):
        a, b = [(0, 1), (0, 2), (1, 2)][turn % 3]
        x, y = (pegs[p].pop() if pegs[p] else 99 for p in (a, b))
        pegs[a if x > y else b].extend([max(x, y)] if max(x, y) < 99 else [])
        pegs[a if x > y else b].append(min(x, y))
"""


@pytest.mark.parametrize(
    ("source", "outcome"),
    [
        (LISTS.format("c.append(a.pop())") + "h(3, [3, 2, 1], [], [])", "solved"),
        (LISTS.format("c.append(a[-1])\n  a.pop()") + "h(3, [3, 2, 1], [], [])", "solved"),
        (LISTS.format("c.insert(0, a.pop(0))") + "h(3, [1, 2, 3], [], [])", "solved"),
        (LISTS.format("c.append(a.pop(0))") + "h(3, [3, 2, 1], [], [])", "illegal"),
        (LISTS.format("c.append(a.pop())") + "h(2, [3, 2, 1], [], [])", "unfinished"),
        (LISTS.format("c.append(a.pop())") + "h(3, ['L', 'M', 'S'], [], [])", "one-tower"),
        (LISTS.format("c.append(a.pop())") + "h(3, ['A', 3, 2, 1], ['B'], ['C'])", "one-tower"),
        (
            LISTS.format("c.append(a.pop())")
            + "h(3, a := [3, 2, 1], [], c := [])\nassert c == [3, 2, 1]",
            "one-tower",
        ),
        (
            PEG
            + LISTS.format("c.discs.append(a.discs.pop())")
            + "h(2, Peg('A', [2, 1]), Peg('B'), Peg('C'))",
            "solved",
        ),
        (ITERATIVE + "go(int(input()))", "solved"),
        (ITERATIVE + "go(4)", "solved"),
        (ITERATIVE.replace("2**n - 1", "2**n - 2") + "go(int(input()))", "unfinished"),
    ],
)
def test_items_that_pass_between_lists_are_moves(source, outcome):
    report = run(source)
    assert (report.verdict.outcome, report.reading.format) == (outcome, None)


@pytest.mark.parametrize(
    ("source", "outcome", "discs"),
    [
        ('print("A -> C")', "one-tower", 1),
        (
            PLAIN.replace("h(n-1, b, a, c)", "print(b, '->', c) if n == 2 else 0") + "h(2, *'ABC')",
            "unfinished",
            3,
        ),
        (PLAIN + "input('Your name? ').strip()\nh(3, *'ABC')", "solved", 3),
        (PLAIN + "n = int(input('Discs? '))\nh(3, *'ABC')", "illegal", 1),
        (PLAIN + "n = int(input())\nif n > 1: h(n, *'ABC')", "unfinished", 1),
        (
            PLAIN
            + "n = int(input())\nh(n, *'ABC') if n > 1 else print('Just take it from A to C')",
            "solved",
            3,
        ),
        (PLAIN + "h(2, *'ABC')\nh(int(input()), *'ABC')", "solved", 3),
        (
            GATHERED + "N = 3\nm = h(N, *'ABC')\nfor i in range(2**N - 1): print(*m[i])",
            "one-tower",
            3,
        ),
        (
            RIGHT.format("print(['', 'x', 'y', 'z'][n], a, '->', c)") + "h(3, *'ABC')",
            "one-tower",
            3,
        ),
        (RIGHT.format("print('disc', 4 - n, 'from', a, 'to', c)") + "h(3, *'ABC')", "solved", 3),
        ("from functools import cache\n@cache\ndef h(n): h(n + 1)\nh(3)", "stopped", None),
    ],
)
def test_solved_means_right_for_every_size_and_only_its_own_faults_count(source, outcome, discs):
    report = run(source)
    assert (report.verdict.outcome, report.figures()["discs"]) == (outcome, discs)


def test_an_error_from_our_own_answer_is_not_the_learners():
    source = PLAIN + "n = {'easy': 3, 'hard': 6}[input('Level? ')]\nh(n, *'ABC')"
    assert (run(source).verdict.outcome, run(source).verdict.need) == ("unreadable", "input")
    assert run(source, reading=Reading(answers=["hard"])).verdict.outcome == "solved"


@pytest.mark.parametrize(
    ("source", "task", "outcome"),
    [
        (PLAIN + "h(3, 1, 2, 3)", {"target": "C"}, "solved"),
        (PLAIN + "h(3, *'ACB')", {"target": "c"}, "off-task"),
        (PLAIN + "h(3, 'red', 'green', 'blue')", {"target": "C"}, "off-task"),
        (GATHERED + "print(h(3, *'ABC'))", {"is_recursive": True}, "solved"),
        (
            "def f(n): return n and f(n - 1)\nf(3)\n" + ITERATIVE + "go(3)",
            {"is_recursive": True},
            "off-task",
        ),
    ],
)
def test_the_rest_of_the_task(source, task, outcome):
    assert run(source, **task).verdict.outcome == outcome


@pytest.mark.parametrize(
    ("source", "words", "cause"),
    [
        (PLAIN + "n = input()\nh(n, *'ABC')", "Write int(input())", 6),
        (RIGHT.format('print("a -> c")') + "h(3, *'ABC')", "inside the quotes", 4),
        (RIGHT.format('print("{a} -> {c}")') + "h(3, *'ABC')", "inside the quotes", 4),
        (PLAIN.replace("if n:", "if n == 0:\n  return") + "h(3, *'ABC')", "under the return", 4),
        (
            PLAIN.replace("if n:", "if n == 0:\n  return").replace("  h", "   h"),
            "under the return",
            4,
        ),
        (PLAIN.replace("if n:", "if n = 0:"), "write ==", 2),
    ],
)
def test_a_beginners_mistake_gets_advice_that_names_its_cause(source, words, cause):
    verdict = run(source).verdict
    assert words in verdict.message
    assert verdict.cause == cause


@pytest.mark.parametrize(
    "prelude",
    [
        "k = 0\ndef count():\n global k\n while k < 15000:\n  k += 1\ncount()",
        "import sys\nsys.stdin.reconfigure(encoding='utf-8')",
        "import sys\nsys.stdout.reconfigure(line_buffering=True)",
        "import os, sys\nsys.stdout = os.fdopen(sys.stdout.fileno(), 'w', 1)",
        "import os\nos.system('cls' if os.name == 'nt' else 'clear')",
        PEG + "peg = Peg('A')\nimport weakref\nlink = weakref.ref(peg)",
        "squares = [\n k * k\n for k in range(600_000)\n]",
        "from dataclasses import dataclass\n@dataclass\nclass Disc:\n size: int\nDisc(1)",
        "import logging, json, random, unittest.mock, decimal\n'é'.encode('cp1252')",
        "with open('log.txt', 'w') as log:\n log.write('start')",
    ],
)
def test_our_tracer_does_not_trouble_a_right_program(prelude):
    report = run(f"{prelude}\n{PLAIN}h(int(input()), *'ABC')", sizes=[3])
    assert report.verdict.outcome == "solved"
    assert "__annotate__" not in report.record.functions


@pytest.mark.parametrize("seed", [11797, 12414, 12748, 13154, 14575])
def test_no_tower_is_solved_by_lines_for_debugging_or_by_leaving_lines_out(seed):
    assert compare_with_simulator(seed) in ("right", "unjudged")
