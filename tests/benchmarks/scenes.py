"""Import simulated photos, sheets and screenshots of the library's figures.

A scene is right if each of its figures is sure, in its place and with its number of layouts, and
nothing else is sure. Loose pieces, logos, diagrams and every sixth other scene hold no tangram.
The target is 97% right, and none wrong.
"""

from collections import Counter
from statistics import median
from time import process_time

from tests.support.pictures import all_from
from tests.support.scenes import KINDS, LOOKALIKES, scene, verdict

VERDICTS = "right", "missed", "miscounted", "wrong"


def run(each, seed):
    print(f"{'':12}", *(f"{name:>10}" for name in (*VERDICTS, "median", "worst")))
    for kind in *KINDS, *LOOKALIKES:
        verdicts, seconds = {}, []
        for number in range(seed, seed + each):
            made = scene(kind, number)
            start = process_time()
            found = all_from(made.content)
            seconds.append(process_time() - start)
            verdicts[number] = verdict(made, found)
        counts = Counter(verdicts.values())
        times = f"{median(seconds):8.2f} s {max(seconds):8.2f} s"
        print(f"{kind:12}", *(f"{counts[name]:10}" for name in VERDICTS), times)
        if failed := [f"{n} {name}" for n, name in verdicts.items() if name != "right"]:
            print("  ", ", ".join(failed), flush=True)
