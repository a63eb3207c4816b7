import os
import subprocess
import sys
from pathlib import Path

import pytest

from puzzlescope_core.hanoi import Puzzle
from puzzlescope_core.learner import CHILD_ARGUMENT, Inbox, launching, packed, run_and_wait
from puzzlescope_core.learner.hanoi import HanoiJob

SOURCE = """\
def twice(n):
    pegs = [n]
    pegs.append("a")
    return n * 2
print(twice(1) + twice(2))
"""


def run(source, **options):
    return run_and_wait(HanoiJob(source, Puzzle(3), False, **options))


def test_the_record_has_each_line_with_its_calls_and_variables():
    record = run(SOURCE).record
    assert list(record.lines) == [1, 5, *[1, 2, 3, 4, 5] * 2]
    assert [record.call_text(call) for call in record.calls_made_by(0)] == ["twice(1)", "twice(2)"]
    assert [len(record.open_calls(event)) for event in range(7)] == [0, 0, 1, 1, 1, 1, 0]
    assert [dict(record.variables(event)).get("pegs") for event in (3, 4, 5)] == [
        None,
        "[1]",
        "[1, 'a']",
    ]
    assert (record.returned_call(6), record.printed_during(11)) == (1, "6\n")


def test_an_exception_cuts_the_record_where_it_is_raised():
    report = run("def f(n):\n    return 1 / n + f(n - 1)\nf(2)")
    assert (report.verdict.line, len(report.record.open_calls(report.last_event))) == (2, 3)
    assert report.verdict.message == "Line 2 fails with ZeroDivisionError: division by zero."


@pytest.mark.parametrize(
    "source",
    [
        "while True:\n    try:\n        print('x' * 9999)\n    except:\n        pass",
        "def f():\n    try:\n        f()\n    except BaseException:\n        f()\nf()",
    ],
)
def test_no_except_holds_up_a_limit(source):
    assert run(source).verdict.outcome == "stopped"


def test_the_time_is_limited(monkeypatch):
    monkeypatch.setattr(launching, "patience", lambda _: 60)  # however slowly the child starts
    verdict = run("for n in range(10**9):\n    sum(range(10000))", seconds=0.2).verdict
    assert "still running" in verdict.message


@pytest.mark.skipif(sys.platform != "linux", reason="it looks into /proc")
def test_a_run_works_in_an_empty_folder_and_leaves_nothing_behind():
    source = (
        "import os, subprocess\nprint(os.getcwd(), len(os.listdir()), "
        "subprocess.Popen(['sleep', '60']).pid)\nopen('file', 'w')"
    )
    folder, files, sleeper = run(source).record.printed[0].split()
    assert (files, Path(folder).exists()) == ("0", False)
    try:
        handle = os.pidfd_open(int(sleeper))
    except ProcessLookupError:
        return
    from select import select

    assert select([handle], [], [], 30)[0]
    os.close(handle)


def test_the_program_itself_is_the_child_as_in_a_bundle_and_dies_with_its_parent():
    command, inbox = [sys.executable, "-m", "puzzlescope", CHILD_ARGUMENT], Inbox()
    with subprocess.Popen(command, 0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        source = "import threading\nwhile True:\n    threading.Event().wait(0.001)"
        child.stdin.write(packed(HanoiJob(source, Puzzle(3), False, seconds=1000)))
        while not (reports := inbox.take(child.stdout.read(1 << 20))):
            pass
        assert reports[0].verdict is None  # a preview
        child.stdin.close()
        child.wait(30)
