"""`puzzlescope compare`: how much work each search does on one figure."""

import json
from argparse import Namespace

from puzzlescope.cli.output import NO_LAYOUT, with_progress
from puzzlescope.cli.tangram.code import chosen_figure
from puzzlescope.export.spec import Progress
from puzzlescope.tangram.searches import COMPLETE
from puzzlescope_core.tangram import Search, Step


def run(options: Namespace) -> int:
    figure, is_impossible = chosen_figure(options), False
    for method in COMPLETE:
        last = _last_step(method.on(figure), options.limit)
        is_impossible |= last.is_last and not last.found
        if options.json:
            counts = {"placements": last.placed, "layouts": last.found, "complete": last.is_last}
            print(json.dumps(method._asdict() | counts), flush=True)
            continue
        print(
            f"{method.strategy:<12} {'area test' if method.area_test else 'no area test':<13}"
            f"{last.placed:>11,} placements {last.found:>9,} layouts"
            f"{'' if last.is_last else '  (stopped at the limit)'}",
            flush=True,
        )
    return NO_LAYOUT if is_impossible else 0


def _last_step(search: Search, most_placements: int | None) -> Step:
    last = search.start

    def work() -> Progress:
        nonlocal last
        for step in search.steps():
            if most_placements is not None and step.placed > most_placements:
                return
            last = step
            yield None if step.number % 256 else step.progress

    with_progress(work())
    return last
