"""Who can race: one of our searches, or the run of a learner's tiler."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.playback.script import Moment
from puzzlescope.tangram.drawing.scene import Scene, scene_of
from puzzlescope.tangram.narration.my_run import MyTilerNarrator
from puzzlescope.tangram.searches import SearchMethod
from puzzlescope.tangram.searching.race import Lane, lanes_of
from puzzlescope.tangram.wording import title_of
from puzzlescope_core.learner.tiler.runs import Deed
from puzzlescope_core.tangram import Figure, Layout, Strategy

_IN_BRIEF = {
    Strategy.TIGHTEST: tr_noop("Fills the corner with the fewest fits."),
    Strategy.BOTTOM_LEFT: tr_noop("Fills the bottom-left corner."),
    Strategy.FIRST_CAVITY: tr_noop(
        "Tries every corner of the first cavity, and forgets the others."
    ),
}


class Racer(NamedTuple):
    title: str
    idea: str
    lanes: Callable[[], Iterator[Lane]]
    scene: Callable[[Moment[Any, Any]], Scene]


class _RecordedStep(NamedTuple):
    number: int
    placed: int
    backtracks: int
    is_last: bool
    in_run: int
    """Its number there, where noting a layout is a step too."""


def our_racer(method: SearchMethod, figure: Figure) -> Racer:
    search = method.on(figure)
    idea = tr(_IN_BRIEF[method.strategy])
    if method.area_test:
        idea = tr("{first} {then}", first=idea, then=tr("Goes back at an impossible area."))
    return Racer(title_of(method), idea, partial(lanes_of, search), partial(scene_of, search))


def my_racer(tiler: MyTilerNarrator) -> Racer:
    report = tiler.report
    numbers = [0, *(n for n, deed in enumerate(report.tiling.deeds, 1) if deed != Deed.NOTE)]

    def lanes() -> Iterator[Lane]:
        placed = found = 0
        latest: Layout = ()
        for number, in_run in enumerate(numbers):
            placed += bool(in_run) and tiler.deed_of(in_run) is Deed.LAY
            if found < (found := bisect_right(report.found, in_run + 1)):
                latest = tiler.board_of(report.found[found - 1])
            step = _RecordedStep(number, placed, number - placed, in_run == numbers[-1], in_run)
            yield (lane := Lane(step, found, latest))
            if lane.has_stopped:
                return

    def scene(moment: Moment[Any, Any]) -> Scene:
        return tiler.scene_of(moment._replace(step=tiler.script.step(moment.step.in_run)))

    return Racer(tr("My code"), tiler.method(), lanes, scene)
