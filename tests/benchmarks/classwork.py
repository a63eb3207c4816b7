"""Other languages in the real window: Run to the first step, and marking a class of 30."""

import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from PySide6.QtCore import QTimer

from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.learner.running.preparing import prepared
from tests.benchmarks.live import heaviest, wait
from tests.benchmarks.timing import report
from tests.support.hanoi_programs import Plan
from tests.support.other_languages import write, write_class


def run():
    prepared(lambda step, steps: None)
    with heaviest("hanoi") as tab, tempfile.TemporaryDirectory() as folder:
        window = tab.window()
        for language in "java", "c", "c++", "javascript":
            window.restore(HanoiState(method="my-code", code=write(Plan(), language)))
            seconds = median(_to_first_step(tab.mode) for _ in range(3))
            most = 2 if language == "java" else 1
            report(f"Run to the first step, {language}", f"{seconds:.2f} s", f"at most {most} s")
        due = write_class(path := Path(folder, "class.zip"))
        window.commands()["mark_class"]()
        _mark(window.classroom.actions.class_dialog, path, due)


def _to_first_step(mode):
    began = perf_counter()
    mode.run()
    wait(30, lambda: mode.script.length > 0)
    seconds = perf_counter() - began
    mode.stop()
    return seconds


def _mark(dialog, path, due):
    ticks, timer, rows = [perf_counter()], QTimer(interval=16), lambda: dialog.programs.rows
    timer.timeout.connect(lambda: ticks.append(perf_counter()))
    timer.start()
    dialog.open_source(path)
    wait(120, lambda: rows() and all(row.report for row in rows()))
    timer.stop()
    assert {row.hand_in.learner: row.report.verdict.outcome for row in rows()} == due
    gaps = [later - earlier for earlier, later in pairwise(ticks)]
    report("30 mixed programs", f"{ticks[-1] - ticks[0]:.1f} s", "at most 30 s")
    usual, worst = quantiles(gaps, n=100)[-1] * 1000, max(gaps) * 1000
    report("A 16 ms timer meanwhile", f"99% within {usual:.0f} ms, worst {worst:.0f} ms")
