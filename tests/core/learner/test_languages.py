import os
import socket

import pytest

from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.learner.hanoi import job as hanoi_job
from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.task import Task
from puzzlescope_core.learner.source import Program, read_program
from tests.support.hanoi_programs import Plan
from tests.support.other_languages import HAS_ALL_LANGUAGES, write
from tests.support.refereeing import compare_with_simulator, mark

pytestmark = pytest.mark.skipif(
    not HAS_ALL_LANGUAGES,
    reason="needs Landlock, cc, c++, javac and node",
)

IN_C = "#include <stdio.h>\n#include <stdlib.h>\n{}\nint main(void) {{\n{}\n}}\n"
RIGHT_C = """void h(int n, char a, char b, char c) { if (!n) return;
h(n-1, a, c, b); printf("%c -> %c\\n", a, c); h(n-1, b, a, c); }"""


def marked(program, seconds=10):
    return HanoiJob(program, Task(Puzzle(3), [3]), seconds=seconds).mark(None, id)


@pytest.mark.parametrize(
    ("language", "seeds"), [("c", 3), ("javascript", 3), ("c++", 1), ("java", 1)]
)
def test_seeded_programs_get_the_simulators_verdict(language, seeds):
    assert {compare_with_simulator(seed, language) for seed in range(seeds)} == {"right"}


@pytest.mark.parametrize("language", ["java", "c", "c++", "javascript"])
def test_a_wrong_call_has_its_line_its_arguments_and_its_stack(language):
    source = write(Plan(body=("acb", "ac", "abc")), language)
    report = mark(source, language=language)
    record, lines = report.record, source.split("\n")
    assert (report.verdict.outcome, report.verdict.mistake) == ("illegal", "second-call")
    assert lines[report.verdict.cause - 1].strip() == "hanoi(n - 1, a, b, c);"
    assert "Move disk" in lines[report.verdict.line - 1]
    calls = [record.call_text(call) for call in record.open_calls(report.step_events[0])]
    assert calls[-3:] == [
        "hanoi(3, 'A', 'B', 'C')",
        "hanoi(2, 'A', 'C', 'B')",
        "hanoi(1, 'A', 'B', 'C')",
    ]


@pytest.mark.parametrize(
    ("language", "source", "outcome", "line", "words"),
    [
        ("c", IN_C.format("", "int n = 3\nreturn n;"), "error", 6, "does not compile"),
        ("javascript", "let a = 1;\nfunction (", "error", 2, "SyntaxError"),
        ("javascript", "let a = null;\n\nconsole.log(a.b);", "error", 3, "TypeError"),
        ("c", IN_C.format("void h(int n) { h(n); }", "h(3);"), "stopped", 3, "base case"),
        ("c", IN_C.format("", "\n*(int *)0 = 1;"), "error", 6, "Segmentation fault"),
        ("c", IN_C.format("", 'for (;;) puts("x");'), "stopped", 5, "endless loop"),
        ("c", IN_C.format("", "for (;;);"), "stopped", 5, "endless loop"),
        ("c", IN_C.format("", "return malloc(1 << 30) ? 0 : *(int *)0;"), "error", 5, "fault"),
    ],
)
def test_a_fault_is_shown_at_its_line(language, source, outcome, line, words):
    verdict = marked(Program(source, language), seconds=0.5).verdict
    assert (verdict.outcome, verdict.line) == (outcome, line)
    assert words in verdict.message


def test_an_answer_of_ours_that_is_no_number_is_not_held_against_it():
    assert compare_with_simulator(30097, "javascript") in ("right", "unjudged")
    source = write(Plan(), "javascript").replace(
        "Number(prompt())", "parseInt(prompt() && prompt())"
    )
    assert mark(source, language="javascript").verdict.outcome in ("solved", "unreadable")


def test_a_function_that_nothing_calls_is_called():
    source = """const hanoi = (n, from, to, via) => n ?
    [...hanoi(n - 1, from, via, to), from + "->" + to, ...hanoi(n - 1, via, to, from)] : []"""
    report = mark(source, language="javascript", sizes=[3, 4])
    assert report.verdict.outcome == "solved"
    assert report.reading.call == "hanoi({discs}, 'A', 'C', 'B')"


def test_a_program_that_cannot_be_traced_is_judged_and_says_why_no_line_is_lit():
    hidden = RIGHT_C.replace("void h(", "#define A __LINE__\nvoid h(")
    main = "h(3, 'A', 'B', 'C'); int puzzlescope_line = 0;\nreturn puzzlescope_line;"
    report = marked(Program(IN_C.format(hidden, main), "c"))
    assert (report.moves_printed, report.verdict.outcome) == (7, "one-tower")
    assert "No line is lit" in str(report.untraced)
    assert not any(report.record.lines)


def test_discs_that_are_kept_at_the_old_size_are_not_held_against_it():
    kept = "int p[3][3] = {{3, 2, 1}}, top[3] = {3};\n" + RIGHT_C.replace(
        'printf("%c -> %c\\n", a, c);',
        'if (top[a-65]) printf("%c -> %c\\n", a, c), top[a-65]--, top[c-65]++;',
    )
    report = mark(IN_C.format(kept, "h(3, 'A', 'B', 'C');"), language="c")
    assert report.verdict.outcome == "one-tower"


def test_files_beside_a_program_are_compiled_with_it(tmp_path):
    (tmp_path / "moves.h").write_text("void h(int n, char a, char b, char c);")
    (tmp_path / "moves.c").write_text("#include <stdio.h>\n" + RIGHT_C)
    main = "int n; scanf(\"%d\", &n); h(n, 'A', 'B', 'C');"
    (tmp_path / "main.c").write_text(IN_C.format('#include "moves.h"', main))
    assert marked(read_program(tmp_path / "main.c")).verdict.outcome == "solved"


def test_a_confined_program_reaches_nothing_of_the_users(tmp_path, monkeypatch):
    monkeypatch.setenv("MARKS_TOKEN", "private")
    secret = tmp_path / "marks.txt"
    secret.write_text("private")
    before = secret.stat()
    with socket.create_server(("127.0.0.1", 0)) as server:
        tries = (
            f'fopen("{secret}", "r") != NULL',
            f'fopen("{tmp_path}/new", "w") != NULL',
            f'opendir("{tmp_path}") != NULL',
            f'!truncate("{secret}", 0)',
            f'!chmod("{secret}", 0777)',
            f'!utime("{secret}", NULL)',
            f'!rename("{secret}", "taken")',
            f'!link("{secret}", "taken")',
            f'!remove("{secret}")',
            'getenv("MARKS_TOKEN") != NULL',
            f'fopen("/proc/{os.getpid()}/environ", "r") != NULL',
            "!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&(struct sockaddr_in){AF_INET, "
            f"htons({server.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}}, 16)",
            "fork() >= 0",
            'fopen("own", "w") != NULL',
        )
        heads = "arpa/inet.h", "dirent.h", "sys/stat.h", "unistd.h", "utime.h"
        source = IN_C.format(
            "\n".join(f"#include <{name}>" for name in heads),
            "\n".join(f'printf("%d", {one});' for one in tries),
        )
        printed = "".join(marked(Program(source, "c")).record.printed)
    assert printed == "0" * (len(tries) - 1) + "1"
    assert (secret.read_text(), secret.stat().st_mode) == ("private", before.st_mode)
    assert list(tmp_path.iterdir()) == [secret]


def test_the_compiler_is_confined_too(tmp_path):
    (secret := tmp_path / "marks.txt").write_text("private words")
    message = marked(Program(f'#include "{secret}"\n', "c")).verdict.message
    assert "Permission denied" in message
    assert "private words" not in message


def test_nothing_runs_unconfined_unless_it_is_trusted(monkeypatch):
    monkeypatch.setattr(hanoi_job, "can_confine", lambda: False)
    source = write(Plan(), "c")
    assert marked(Program(source, "c")).verdict.need == "trust"
    assert marked(Program(source, "c", is_trusted=True)).verdict.outcome == "solved"


def test_a_missing_tool_is_named(monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "install JDK, so that javac" in marked(Program("class A {}", "java")).verdict.message
