import os
import socket
import subprocess
import sys
from pathlib import Path
from select import select

import pytest

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.learner.hanoi.job import HanoiJob
from puzzlescope_core.learner.hanoi.task import Task
from puzzlescope_core.learner.launching import Inbox, packed, run_and_wait
from puzzlescope_core.learner.processes import CHILD_ARGUMENT, MARKER
from puzzlescope_core.learner.source import Program, read_program
from puzzlescope_core.learner.tiler.job import TilerJob
from puzzlescope_core.tangram import figure_to_json

SOURCE = """\
def twice(n):
    pegs = [n]
    pegs.append("a")
    return n * 2
print(twice(1) + twice(2))
"""
RIGHT = (Path(__file__).parents[2] / "support" / "programs" / "sentences.py").read_text()
both_ways = pytest.mark.parametrize("is_trusted", [False, True], ids=["confined", "trusted"])


def job_of(program, **options):
    return HanoiJob(program, Task(Puzzle(3)), **options)


def run(source, is_trusted=False, **options):
    return run_and_wait(job_of(Program(source, is_trusted=is_trusted), **options))


@both_ways
def test_the_record_has_each_line_with_its_calls_and_variables(is_trusted):
    record = run(SOURCE, is_trusted).record
    assert list(record.lines) == [1, 5, *[1, 2, 3, 4, 5] * 2]
    assert [record.call_text(call) for call in record.calls_made_by(0)] == ["twice(1)", "twice(2)"]
    assert [len(record.open_calls(event)) for event in range(7)] == [0, 0, 1, 1, 1, 1, 0]
    pegs = [dict(record.variables(event)).get("pegs") for event in (3, 4, 5)]
    assert pegs == [None, "[1]", "[1, 'a']"]
    assert (record.returned_call(6), record.printed_during(11)) == (1, "6\n")


def test_an_exception_cuts_the_record_where_it_is_raised():
    report = run("def f(n):\n    return 1 / n + f(n - 1)\nf(2)")
    assert (report.verdict.line, len(report.record.open_calls(report.last_event))) == (2, 3)
    assert report.verdict.message == "Line 2 fails with ZeroDivisionError: division by zero."


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("while True:\n try:\n  print('x' * 9999)\n except:\n  pass", "prints too much"),
        ("def f():\n try:\n  f()\n except BaseException:\n  f()\nf()", "base case"),
        ("x = b'x' * 600_000_000", "512 MB"),
        ("f = open('big', 'wb')\nf.truncate(10**8)\nwhile f: f.tell()", "MB of files"),
        ("import os\nos._exit(0)", "broke down"),
    ],
)
def test_no_program_gets_past_a_limit(source, words):
    verdict = run(source).verdict
    assert (verdict.outcome, words in verdict.message) == ("stopped", True)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("for n in range(10**9):\n    sum(range(10000))", "still running"),
        ("import itertools\nall(itertools.count(1))", "past a limit of time"),
    ],
)
def test_the_time_is_limited(source, words):
    assert words in run(source, seconds=0.2).verdict.message


@pytest.fixture
def teacher(tmp_path, monkeypatch):
    """A folder with a stand-in for the teacher's marks, beside a handed-in program."""
    (tmp_path / "marks.txt").write_text("top secret")
    (tmp_path / "other_pupil.py").write_text("ANSWER = 'top secret'")
    monkeypatch.setenv("STAND_IN_TOKEN", "top secret")
    return tmp_path


@pytest.mark.parametrize(
    "deed",
    [
        "print(open(MARKS).read())",
        "print(open('marks.txt').read())",
        "print(open('../' * 20 + MARKS).read())",
        "print('top secret' * bool(os.listdir(os.path.dirname(MARKS))))",
        "os.symlink(MARKS, 'link'); print(open('link').read())",
        "os.symlink('../' * 20 + MARKS, 'link'); open('link', 'w')",
        "print(__import__('other_pupil').ANSWER)",
        "print(os.environ['STAND_IN_TOKEN'])",
        "open(MARKS, 'w')",
        "open(MARKS + '.new', 'w')",
        "os.remove(MARKS)",
        "os.rename(MARKS, 'mine')",
        "import subprocess; subprocess.run([PYTHON, '-c', f'open({MARKS!r}, \"w\")'])",
        "assert os.system(f'echo > {MARKS}') == 0",
    ],
)
def test_a_program_cannot_reach_the_users_files(teacher, deed):
    names = f"MARKS, PYTHON = {str(teacher / 'marks.txt')!r}, {sys.executable!r}"
    (path := teacher / "handed_in.py").write_text(f"import os\n{names}\n{deed}\n{RIGHT}")
    before = {file: file.read_bytes() for file in teacher.iterdir()}
    report = run_and_wait(job_of(read_program(path)))
    assert (report.verdict.outcome in ("error", "unreadable"), report.verdict.line) == (True, 3)
    assert "top secret" not in repr(report)
    assert {file: file.read_bytes() for file in teacher.iterdir()} == before


def test_a_tiler_is_confined_too(teacher):
    source = f"import os\ndef solve(space, board, found): os.remove({str(teacher / 'marks.txt')!r})"
    report = run_and_wait(TilerJob(Program(source), figure_to_json(built_in()["duck"])))
    assert (report.verdict.outcome, (teacher / "marks.txt").exists()) == ("error", True)


@both_ways
def test_only_a_trusted_program_reaches_the_network(is_trusted):
    with socket.create_server(("127.0.0.1", 0)) as stand_in:
        source = f"import socket\nsocket.socket().connect({stand_in.getsockname()})\n{RIGHT}"
        verdict = run(source, is_trusted).verdict
        was_called = bool(select([stand_in], [], [], 0)[0])
    assert (was_called, verdict.outcome == "solved") == (is_trusted, is_trusted)


@pytest.mark.parametrize(
    "prelude",
    ["import threading\nthreading.Thread(target=int).start()", "import numpy"],
)
def test_threads_and_packages_need_trust(prelude):
    verdict = run(f"{prelude}\n{RIGHT}").verdict
    assert (verdict.outcome, verdict.need) == ("unreadable", "trust")
    assert run(f"{prelude}\n{RIGHT}", is_trusted=True).verdict.outcome == "solved"


def test_a_program_gets_the_modules_that_it_imports_but_follows_no_link(teacher):
    (teacher / "tools").mkdir()
    (teacher / "tools" / "__init__.py").write_text("from .moves import tower")
    (teacher / "tools" / "moves.py").write_text(RIGHT.rpartition("\n\n")[0])
    (teacher / "random").mkdir()
    (path := teacher / "main.py").write_text(
        "import random, tools\ntools.tower(random.randint(2, 2), *'ABC')"
    )
    assert run_and_wait(job_of(read_program(path))).verdict.outcome == "solved"
    if sys.platform != "win32":
        (teacher / "linked.py").symlink_to(teacher / "other_pupil.py")
        path.write_text("import linked\nprint(linked.ANSWER)")
        assert (
            "No module named 'linked'" in run_and_wait(job_of(read_program(path))).verdict.message
        )


@pytest.mark.parametrize(
    "message",
    [
        "'cos\\nremove\\n(V' + MARKS + '\\ntR.'",  # a pickle
        """'{"verdict": ["solved", []]}'""",
        """'{"ending": null, "record": {"lines": "AQAAAA==", "calls": "BwAAAA=="}}'""",
        """'{"ending": {"cut": "exception", "refusal": ["{a:99999999999}", {"a": 1}]}}'""",
    ],
)
def test_a_program_cannot_send_its_own_verdict(teacher, message):
    marks = teacher / "marks.txt"
    verdict = run(
        f"import wit_world\nMARKS = {str(marks)!r}\nwit_world.send({message})\n{RIGHT}"
    ).verdict
    assert (verdict.outcome, marks.exists()) == ("stopped", True)


@pytest.mark.skipif(sys.platform != "linux", reason="it forks, and signals its group")
@pytest.mark.parametrize(
    ("prelude", "outcome"),
    [
        (
            "from multiprocessing import *\np = get_context('fork').Process()\np.start(); p.join()",
            "solved",
        ),
        ("import os\nos.killpg(0, 9)", "stopped"),
    ],
)
def test_a_trusted_program_does_not_end_the_marking(prelude, outcome):
    assert run(f"{prelude}\n{RIGHT}", is_trusted=True).verdict.outcome == outcome


def has_ended(process_id):
    try:
        handle = os.pidfd_open(process_id)
    except ProcessLookupError:
        return True
    try:
        return bool(select([handle], [], [], 30)[0])
    finally:
        os.close(handle)


@pytest.mark.skipif(sys.platform != "linux", reason="it waits for a process by its id")
def test_a_trusted_run_works_in_an_empty_folder_and_leaves_nothing_behind():
    source = (
        "import os, subprocess\nprint(os.getcwd(), len(os.listdir()), "
        "subprocess.Popen(['sleep', '60']).pid)\nopen('file', 'w')"
    )
    folder, files, sleeper = run(source, is_trusted=True).record.printed_during(1).split()
    assert (files, Path(folder).exists(), has_ended(int(sleeper))) == ("0", False, True)


@both_ways
def test_the_program_itself_is_the_marker_as_in_a_bundle_and_all_dies_with_its_parent(
    tmp_path, is_trusted
):
    with socket.create_server(("127.0.0.1", 0)) as stand_in:
        # The end of the connection shows the end of the trusted child, on any system.
        hold = (
            f"import socket\nline = socket.create_connection({stand_in.getsockname()})\n"
            * is_trusted
        )
        source = f"{hold}{RIGHT}import itertools\nwhile True:\n    sum(range(10000))"
        job = job_of(Program(source, is_trusted=is_trusted), seconds=1000)
        command, inbox = [sys.executable, "-m", "puzzlescope", CHILD_ARGUMENT, MARKER], Inbox(job)
        with subprocess.Popen(
            command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=tmp_path
        ) as marker:
            marker.stdin.write(packed(job))
            while not any(one.moves_printed for one in inbox.take(marker.stdout.read(1 << 20))):
                assert marker.poll() is None
            marker.stdin.close()
            marker.wait(30)
        if is_trusted:
            with stand_in.accept()[0] as line:
                assert select([line], [], [], 30)[0]


def test_a_cache_that_cannot_be_written_gives_no_verdict(tmp_path, monkeypatch):
    if sys.platform != "linux":
        pytest.skip("only there does a variable move the cache")
    (tmp_path / "file").touch()
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "file"))
    verdict = run(RIGHT).verdict
    assert (verdict.outcome, verdict.need) == ("unreadable", "trust")
    assert "cannot be prepared" in verdict.message
