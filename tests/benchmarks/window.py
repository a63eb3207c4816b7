"""The real window: launch, cancelling and filling the gallery."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from threading import Event
from time import perf_counter

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.hanoi.state import HanoiState
from puzzlescope_core.tangram import figure_to_json
from puzzlescope_core.tangram.search.enumeration import listing
from puzzlescope_core.tangram.state import TangramState
from tests.benchmarks.against import ROOT, unpacked
from tests.benchmarks.live import heaviest, megabytes, wait
from tests.benchmarks.peers import exact_cover, miniexact_count
from tests.benchmarks.timing import medians, report, report_against
from tests.support.tangrams import DOUBLE_SQUARE

_RELEASE = "fc189fd"

# Each program leaves as soon as its first paint is done.
_EMPTY = """
import os
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget
class Empty(QWidget):
    def paintEvent(self, event): QTimer.singleShot(0, lambda: os._exit(0))
app = QApplication([]); window = Empty(); window.resize(1280, 800); window.show(); app.exec()
"""
_OURS = """
import os
from PySide6.QtCore import QTimer
from puzzlescope.cli import main
from puzzlescope.widgets.canvas import Stage
paint = Stage.paint
Stage.paint = lambda *a: (paint(*a), QTimer.singleShot(0, lambda: os._exit(0)))
main([])
"""


def run():
    _finishing()
    _launch()
    _restoring()


def _launch():
    def start(program, folder, tree=ROOT):
        paths = os.pathsep.join(str(tree / name) for name in ("app", "core", "assets"))
        own = {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder), "PYTHONPATH": paths}
        command = [sys.executable, "-c", program]
        return lambda: subprocess.run(command, env=os.environ | own, check=True)

    with unpacked(_RELEASE) as release:
        for tab, name in enumerate(("Hanoi", "tangram")):
            with tempfile.TemporaryDirectory() as folder:
                Path(folder, "Puzzlescope").mkdir()
                Path(folder, "Puzzlescope", "settings.ini").write_text(f"[General]\ntab={tab}\n")
                starts = start(_OURS, folder), start(_OURS, folder, release), start(_EMPTY, folder)
                ours, released, empty = medians(*starts, rounds=21)
            report_against(
                f"Launch to first paint, on the {name} tab", ours, released, _RELEASE, 1.1
            )
            report("The same against an empty Qt window", f"{ours / empty:.2f} ×")


def _restoring():
    """Against a launch with the same settings, which starts at step 0."""

    def start(folder, tabs):
        own = {"XDG_CONFIG_HOME": str(folder), "XDG_DATA_HOME": str(folder)}
        document = {"format": "puzzlescope-window", "version": 1, "tabs": tabs}

        def launch():
            Path(folder, "Puzzlescope", "window.json").write_text(json.dumps(document))
            subprocess.run([sys.executable, "-c", _OURS], env=os.environ | own, check=True)

        return launch

    duck = figure_to_json(built_in()["duck"])
    switches = frozenset({"area_test", "fit_counts"})
    searching = TangramState(switches=switches, figure=duck, step=200, page="layouts")
    for tab, state in enumerate((HanoiState(step=9), searching)):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "Puzzlescope").mkdir()
            Path(folder, "Puzzlescope", "settings.ini").write_text(f"[General]\ntab={tab}\n")
            starts = start(folder, [state.written()]), start(folder, [])
            restoring, plain = medians(*starts, rounds=21)
        report_against(f"Launch that restores {state.tab}", restoring, plain, "none", 1.05)


def _finishing():
    problem = exact_cover(DOUBLE_SQUARE, "double")
    with heaviest("tangram") as tab:
        watch, solver = tab.watch.session, tab.services.solver

        def finish():
            watch.load(watch.search)
            watch.toggle_finishing()
            wait(120, lambda: not watch.is_finishing)
            assert tab.watch.views.layouts.gallery.count == 232_992

        times = medians(finish, lambda: miniexact_count(*problem), rounds=3)
        report_against("All 232,992 layouts in the gallery", *times, "miniexact", 10)
        report("Peak memory meanwhile", f"{megabytes('VmHWM'):.0f} MB", "under 300 MB")
        worst = max(_cancelling(watch.search, solver, n / 20) for n in range(1, 21))
        report("Cancelling that search", f"worst {worst * 1000:.0f} ms", "under 50 ms")


def _cancelling(search, solver, after):
    """From the request until the worker has let go of the search and its memory."""
    closed = Event()

    def work():
        try:
            yield from listing(search)
        finally:
            closed.set()

    run = solver.submit(work())
    wait(after)
    began = perf_counter()
    solver.cancel(run)
    closed.wait()
    return perf_counter() - began
