"""The command line on 12-megapixel photos, from launch to exit. Every third holds no tangram."""

import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.support.photos import photo_of_card, photo_of_pieces

MEASURED = (
    "import sys, time; from puzzlescope.cli import main; main(['tangram', sys.argv[1], '--count']);"
    "peak = next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1];"
    "print(f'{time.process_time():.2f} s of CPU, {int(peak) // 1000} MB')"
)


def run():
    with TemporaryDirectory() as folder:
        for seed in range(6):
            make = photo_of_pieces if seed % 2 else photo_of_card
            path = Path(folder, f"{make.__name__}-{seed}.jpg")
            path.write_bytes(make(Random(seed), seed % 3 != 2, zoom=10 / 3).content)
            start = perf_counter()
            done = subprocess.run(
                [sys.executable, "-c", MEASURED, path.name], cwd=folder, capture_output=True
            )
            print(*done.stdout.decode().splitlines(), f"{perf_counter() - start:.2f} s", sep="; ")
