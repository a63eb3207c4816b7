import io
import random
import re
from contextlib import redirect_stdout
from itertools import permutations

import pytest

from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.learner import run_and_wait
from puzzlescope_core.learner.hanoi import HanoiJob
from tests.support.hanoi_styles import BASES, BODIES, ENDINGS, WORDINGS, program, truth

RIGHT = "def h(n, a, b, c):\n if n:\n  h(n-1, a, c, b)\n  {}\n  h(n-1, b, a, c)\n"
PLAIN = RIGHT.format('print(a, "->", c)')
GATHERED = "def h(n, a, b, c):\n return h(n-1, a, c, b) + [(a, c)] + h(n-1, b, a, c) if n else []\n"
STATES = "P = {1: [3, 2, 1], 2: [], 3: []}\n" + RIGHT.format("P[c].append(P[a].pop()); {}")


def run(source, discs=3):
    return run_and_wait(HanoiJob(source, Puzzle(discs)))


def read(output):
    reports = []
    HanoiJob(output, Puzzle(3), is_output=True).carry_out(reports.append)
    return reports[0]


def said(report):
    return report.verdict.outcome, report.figures()["move"]


def output_of(source, discs):
    def ask(prompt):
        print(prompt, end="")
        return discs

    with redirect_stdout(io.StringIO()) as output:
        exec(source, {"input": ask})
    return output.getvalue()


@pytest.mark.parametrize("wording", WORDINGS)
def test_every_wording_is_read_and_no_fault_passes(wording):
    dice = random.Random(wording)
    ending, discs = dice.choice(list(ENDINGS)), dice.randint(2, 5)
    right = run(program(wording, "right", dice.choice(["at 0", "at 1"]), ending, discs), discs)
    assert (said(right), right.puzzle.discs) == (("solved", None), discs)
    for body in BODIES:
        report = read(output_of(program(wording, body, "at 1", "asked", 4), 4))
        assert said(report) in (truth(body, "at 1", 4), ("unreadable", None))


@pytest.mark.parametrize("seed", range(5))
def test_a_faulty_program_gets_the_verdict_of_playing_its_moves(seed):
    dice = random.Random(seed)
    wording = dice.choice(["sentence", "arrow", "chinese", "digits in a sentence", "words"])
    body, base, ending = (dice.choice(list(options)) for options in (BODIES, BASES, ENDINGS))
    assert said(run(program(wording, body, base, ending, 4), 4)) == truth(body, base, 4)


@pytest.mark.parametrize(
    ("source", "outcome", "discs"),
    [
        (GATHERED, "solved", 3),
        (GATHERED + "print(h(4, 1, 2, 3))", "solved", 4),
        (PLAIN + "for n in 1, 4, 2: h(n, *'ABC')", "solved", 4),
        (PLAIN + "h(2, *'ABC')\nfor a, c in 'AB', 'AC', 'BC': print(a, '->', c)", "solved", 2),
        (PLAIN + "h(2, *'ACB'); print('A -> C'); h(2, *'ACB')", "illegal", 3),
        (PLAIN + "h(2, *'ACB'); print('A -> C'); h(2, *'BAC')", "solved", 3),
        (PLAIN + "h(2, *'ACB'); print('A -> C'); h(2, *'ABC')", "illegal", 3),
        (PLAIN + "n = int(input())\na = input()\nb = input()\nh(n, a, b, input())", "solved", 3),
        (PLAIN + "h(*(int(input()) for _ in range(4)))", "unreadable", 3),
        (PLAIN + "h(int(input()) - 1, *'ABC')", "unfinished", 3),
        (PLAIN + "import sys\nh(int(sys.stdin.readline()), *'ABC')\nsys.exit()", "solved", 3),
        ("class Solution:\n def h(self, n, a, b, c):\n  if n:\n   self.h(n-1, a, c, b)\n"
         "   print(a, c)\n   self.h(n-1, b, a, c)", "solved", 3),
        ("for m in range(1, 16): print((m & m-1) % 3, ((m | m-1) + 1) % 3)", "solved", 4),
        (STATES.replace("{}", "print(*P.values())") + "h(3, 1, 2, 3)", "unreadable", None),
        (RIGHT.format("print('disc', n, 'to', c)") + "h(3, 1, 2, 3)", "unreadable", None),
        (RIGHT.format("c.append(a.pop()); print(a)"), "unreadable", None),
        (RIGHT.format("print('A: 1 B: 2'); print('C: 3')") + "h(3, *'ABC')", "unreadable", None),
        (RIGHT.format("print('a', c, 'desde', a)") + "h(3, *'XYZ')", "solved", 3),
        (RIGHT.format("print(a, *['to B, no,'][: n - 1], c)") + "h(3, *'ABC')", "solved", 3),
        (PLAIN + "h(int(open(0).read()), *'ABC')", "solved", 3),
        ("import turtle", "unreadable", None),
        ("public class Hanoi {\n  static void move(int n) {}\n}", "error", None),
    ],
)  # fmt: skip
def test_programs_as_people_write_them(source, outcome, discs):
    report = run(source)
    assert (report.verdict.outcome, report.figures()["discs"]) == (outcome, discs)


def test_pasted_disc_numbers_give_away_a_silent_base_case():
    report = read(output_of(program("sentence", "right", "silent", discs=4), 4))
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
        (GATHERED + SHOW.format("h(6, *'ABC')[:10]"), "unreadable"),
        (GATHERED + SHOW.format("h(6, *'ABC')[-5:]"), "unreadable"),
        (COUNTED.format("k[0] <= 20"), "unreadable"),
        (COUNTED.format("n > 1"), "unfinished"),
        (COUNTED.format("n == 1"), "unfinished"),
        ("A -> C\nA -> B\nC -> B\n...\nB -> C\nA -> C", "unreadable"),
        ("A -> C\nA -> B\nC -> B\nA -> C\n... and 27 more", "unreadable"),
        ("...\nA -> C\nA -> B\nC -> B\nA -> C\n...done", "unfinished"),
    ],
)
def test_an_excerpt_of_the_moves_is_not_judged_but_a_missing_print_is(source, outcome):
    assert run(source).verdict.outcome == outcome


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
    assert run(ranged.replace(">=", "!=")).verdict.outcome == "unreadable"


def test_a_count_is_not_taken_for_a_peg_where_the_target_matches_the_disc():
    verdict = run(program("counted", "call missing", "silent", "called", 3)).verdict
    assert verdict.outcome == "unreadable"
