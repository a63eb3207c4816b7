"""How much memory a tab gains while it plays at top speed."""

import tracemalloc

from puzzlescope.tangram.searching import found_layouts
from tests.benchmarks.live import heaviest, megabytes, wait
from tests.benchmarks.timing import report


def run(tab, minutes, layouts):
    found_layouts.MOST_LAYOUTS = layouts or found_layouts.MOST_LAYOUTS
    with heaviest(tab) as shown:
        before = megabytes()
        shown.watch.player.set_speed(10_000)
        shown.watch.player.play()
        wait(minutes * 60)
        growth = megabytes() - before
        if tab == "tangram":
            kept = _megabytes_of_layouts(shown.watch.session)
            measure = f"{len(shown.watch.session.found.layouts):,} layouts kept"
            report(measure, f"{kept:.1f} MB of {growth:+.1f} MB")
            growth -= kept
        figure = f"{growth:+.1f} MB over {shown.watch.player.position:,} steps"
        report(f"{minutes:g} minutes at top speed, {tab}", figure, "under 10 MB, layouts aside")


def _megabytes_of_layouts(watch):
    """What Python allocates to file them all again."""
    tracemalloc.start()
    again = found_layouts.FoundLayouts(watch.search.figure)
    for index, layout in enumerate(watch.found.layouts):
        again.add(layout, watch.found.found_at(index))
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / 2**20
