"""How soon the timeline knows a search's length, and how soon it then reaches any step."""

from random import Random
from statistics import median

from puzzlescope.tangram.library.built_in import built_in
from tests.benchmarks.live import heaviest, wait
from tests.benchmarks.timing import report, seconds

_SEEKS = 5


def run():
    names = [name for name, figure in built_in().items() if len(figure.pieces.stock) == 7]
    random, surveys, seeks = Random(0), [], []
    with heaviest("tangram") as tab:
        player = tab.watch.player

        def survey(name):
            tab.open_built_in(name)
            wait(10, lambda: player.knows_the_end)

        def seek(number):
            player.seek(number)
            wait(10, lambda: player.is_settled)
            tab.repaint()

        for name in names:
            surveys.append(seconds(lambda name=name: survey(name)))
            steps = [random.randint(0, player.extent) for _ in range(_SEEKS)]
            seeks += [seconds(lambda step=step: seek(step)) for step in steps]
    for measure, times, target in ("Length known", surveys, 1), ("Any step drawn", seeks, 0.1):
        figure = f"median {median(times):.3f} s, worst {max(times):.3f} s"
        report(f"{measure}, {len(names)} figures", figure, f"within {target} s")
