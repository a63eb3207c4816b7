"""Importing files in this tree and in an older commit, each in a process of its own."""

import json
import os
import subprocess
import sys
from compileall import compile_dir
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

ROOT = Path(__file__).parents[2]
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}  # its idle threads spin, which would count as work

# Only names that release b5faede has too.
IMPORTER = """
import json, sys, time
from puzzlescope_core.tangram import count
from puzzlescope_core.tangram.importing import import_figures
for line in sys.stdin:
    start = time.process_time()
    try:
        found = import_figures(line.rstrip("\\n"))
        answer = [count(one.figure) for one in found if one.figure]
    except Exception as error:
        answer = type(error).__name__
    print(json.dumps([answer, time.process_time() - start]), flush=True)
"""


class Outcome(NamedTuple):
    answer: list | str
    """The total and distinct layouts of each sure figure, or the kind of error."""
    seconds: float
    """Of CPU time, from reading the file to its last count."""


def outcomes(paths, commit):
    """For each file, the outcomes here and in the commit, taken in turn."""
    with unpacked(commit) as older, importer(ROOT) as ours, importer(older) as theirs:
        ours(paths[0]), theirs(paths[0])  # loading the libraries is not timed
        return [(ours(path), theirs(path)) for path in paths]


@contextmanager
def unpacked(commit):
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        for part in "app", "core", "assets":  # or only that commit would pay for compiling
            compile_dir(Path(folder, part), quiet=1)
        yield Path(folder)


@contextmanager
def importer(tree):
    packages = os.pathsep.join(str(tree / part) for part in ("core", "assets"))
    with subprocess.Popen(
        [sys.executable, "-c", IMPORTER],
        env=os.environ | {"PYTHONPATH": packages} | ONE_THREAD,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as process:

        def outcome(path):
            print(path, file=process.stdin, flush=True)
            return Outcome(*json.loads(process.stdout.readline()))

        yield outcome
