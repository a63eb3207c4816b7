"""Timing imports in this tree and in an older commit, each in a process of its own."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).parents[2]
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}  # its idle threads spin, which would count as work

# Only names that the release has too.
TIMER = """
import sys, time
from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.importing import import_figure
for line in sys.stdin:
    start = time.process_time()
    figure = import_figure(line.rstrip("\\n")).figure
    list(layouts(figure)) if figure else None
    print(time.process_time() - start, flush=True)
"""


def cpu_times(paths, commit):
    """For each file, the seconds to its last layout here and in the commit, taken in turn."""
    with unpacked(commit) as older, timer(ROOT) as ours, timer(older) as theirs:
        ours(paths[0]), theirs(paths[0])  # loading the libraries is not timed
        return [(ours(path), theirs(path)) for path in paths]


@contextmanager
def unpacked(commit):
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


@contextmanager
def timer(tree):
    packages = os.pathsep.join(str(tree / part) for part in ("core", "assets"))
    with subprocess.Popen(
        [sys.executable, "-c", TIMER],
        env=os.environ | {"PYTHONPATH": packages} | ONE_THREAD,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def seconds(path):
            print(path, file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield seconds
