"""Watching a search: the player, the silent finish, and the layout that is being looked at."""

from bisect import bisect_left
from collections.abc import Callable
from math import inf

from PySide6.QtCore import QObject, QTimer, Signal

from puzzlescope.common.i18n import explain, tr
from puzzlescope.common.painting import Paint
from puzzlescope.playback.frames import FrameClock, Tween
from puzzlescope.playback.player import Player
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope.tangram.drawing.difference import difference_picture
from puzzlescope.tangram.drawing.scene import (
    ROOM_FOR_MISFITS,
    Scene,
    board_scene,
    layout_scene,
    scene_of,
)
from puzzlescope.tangram.names import tally
from puzzlescope.tangram.searching.found_layouts import FoundLayouts, in_gallery_order, is_small
from puzzlescope.tangram.searching.script import TangramScript
from puzzlescope.tangram.watch.states import (
    Ahead,
    Comparing,
    Counting,
    Following,
    Idle,
    Listing,
    Reporting,
    Showing,
    Viewing,
)
from puzzlescope.tangram.wording import difference, sentence, verdict
from puzzlescope_core.tangram import Count, Layout, Placement, Search, Step
from puzzlescope_core.tangram.search.certainty import Certainty, certainty_of
from puzzlescope_core.tangram.search.enumeration import counting
from puzzlescope_core.tangram.search.narrated import Node
from puzzlescope_core.tangram.search.walk import Progress

_REPLAY_SECONDS_A_PIECE = 0.45
_NEWS_MS = 80
_PATIENCE = 500  # steps, which take up to half a second
_LAYOUTS_AT_A_TIME = 256  # filing them takes the window's thread a few milliseconds


class SearchSession(QObject):
    changed = Signal()
    redrawn = Signal()

    def __init__(self, frames: FrameClock, solver: SolverThread, search: Search) -> None:
        super().__init__()
        self._frames, self._solver = frames, solver
        self.script = TangramScript(search)
        self.player = Player(frames, solver, self.script)
        self.showing: Showing = Following()
        self.ahead: Ahead = Idle()
        self.numbers_distinct = False
        """Whether only the distinct layouts have numbers, as when only they are shown."""
        self.counts_fits = False
        """Whether each corner shows how many pieces fit it."""
        self.narrowed: FoundLayouts | None = None
        """The layouts that have the pinned pieces, while the gallery shows those."""
        self._survey: Run | None = None
        self._pointed: tuple[Node, int] | None = None
        self._replay = Tween(frames, self.redrawn.emit)
        self._has_counted = False
        self._news = QTimer(self, interval=_NEWS_MS)
        self._news.timeout.connect(self._tell_news)
        self.player.stepped.connect(self._follow_player)
        self.player.moved.connect(self.redrawn)
        self._begin_survey()

    @property
    def search(self) -> Search:
        return self.script.search

    @property
    def found(self) -> FoundLayouts:
        return self.script.found

    @property
    def gallery(self) -> FoundLayouts:
        """What `viewed` and `compared` are indices into."""
        return self.narrowed or self.found

    @property
    def is_pinning(self) -> bool:
        return self.narrowed is not None and self.viewed is None

    @property
    def is_finishing(self) -> bool:
        return not isinstance(self.ahead, Idle)

    @property
    def viewed(self) -> int | None:
        """The index of the layout that is shown large, in place of the search."""
        return None if isinstance(self.showing, Following) else self.showing.index

    @property
    def compared(self) -> int | None:
        """That of a second one, which is shown beside it."""
        return self.showing.other if isinstance(self.showing, Comparing) else None

    @property
    def _has_played_out(self) -> bool:
        return self.player.at_end and self.player.moment.progress == 1

    def load(self, search: Search) -> None:
        self._stop_finishing()
        self.showing, self._pointed, self._has_counted = Following(), None, False
        self.script = TangramScript(search)
        self.narrowed = None
        self._begin_survey()
        self.player.load(self.script, keep_playing=True)

    def name_of(self, index: int) -> str:
        """A layout's number, as the gallery shows it."""
        place = (
            bisect_left(self.gallery.layouts.distinct, index) if self.numbers_distinct else index
        )
        return f"{place + 1:,}"

    def view(self, index: int) -> None:
        self.showing = Viewing(index)
        self._replay.finish()
        self.player.pause()
        self._announce()

    def narrow(self, layouts: FoundLayouts) -> None:
        self.showing, self.narrowed = Following(), layouts
        self.player.pause()
        self._announce()

    def go_back(self) -> None:
        """From a layout to the pinned pieces, if there are any, and else to the search."""
        self.narrowed = None if self.viewed is None else self.narrowed
        self.showing = Following()
        self._announce()

    def return_to_search(self) -> None:
        self.showing, self.narrowed = Following(), None
        self._announce()

    def compare_with(self, index: int) -> None:
        if (viewed := self.viewed) is not None:
            self.showing = Viewing(index) if viewed == index else Comparing(viewed, index)
        self._announce()

    def point_at(self, candidate: tuple[Node, int] | None) -> None:
        """Show one of a board's choices on that board, or with None no longer."""
        self._pointed = candidate
        self.redrawn.emit()

    def seek(self, number: int) -> None:
        self.return_to_search()
        self.player.seek(number)

    def go_to_choice(self, node: Node, choice: int) -> None:
        """One that was made under a board of the present path."""
        wanted, tree, now = (
            (*node.placements, node.plan.choices[choice]),
            self.script.tree,
            self.player.position,
        )
        depth = len(node.path()) - 1
        span = tree.levels[depth - 1].span_at(now) if depth else None
        start = span[0] if span else 0
        for visit in tree.visits(depth, start, now):
            if visit.placement == wanted[-1]:
                self.seek(visit.start)
                return
            if node.plan.choices.index(visit.placement) < choice:
                start = visit.end
        self.seek(start)  # the tree has let that one go, so it is found by playing
        self.player.rush(lambda step: step.node.placements == wanted)

    def replay(self) -> None:
        """Lay the viewed layout piece by piece, and move the timeline to where it is found."""
        if (index := self.viewed) is None:
            return
        self.showing, layout = Viewing(index), self.gallery.layouts[index]
        if (step := self.script.step_that_finds(layout)) is not None:
            self.player.seek(step)
        self._replay.start(len(layout) * _REPLAY_SECONDS_A_PIECE, decorative=False)
        self.changed.emit()

    def next_layout(self) -> None:
        """Play on to it. If a large search is slow to get there, look ahead for one instead."""
        self.return_to_search()
        overdue = inf if is_small(self.search) else self.player.position + _PATIENCE

        def ends_the_rush(step: Step) -> bool:
            may_look = not (self.is_finishing or self.found.complete or self.found.is_full)
            if step.layout is None and step.number >= overdue and may_look:
                self._list_ahead(self._show_the_first_new)
                return True
            return step.layout is not None

        if not self.player.at_end:
            self.player.rush(ends_the_rush)

    def toggle_finishing(self) -> None:
        if self.narrowed:
            self.return_to_search()
        if self.is_finishing:
            self._stop_finishing()
            if not self.player.playing and self.compared is None:
                self.showing = Reporting(self.viewed)
        elif self.found.complete:
            self._finish()
        else:
            self.player.pause()
            if isinstance(self.showing, Reporting):
                self.showing = Following() if self.viewed is None else Viewing(self.viewed)
            self._list_ahead(self._file)
        self._announce()

    def scene(self) -> Scene:
        may_show_misfits = Placement in self.player.detail_kinds or self.player.gate
        margin = ROOM_FOR_MISFITS if may_show_misfits else 0
        if self._pointed:
            node, choice = self._pointed
            scene = board_scene(self.search.figure, node)
            return scene._replace(ghost=node.plan.choices[choice], margin=margin)
        if self.viewed is None and self._has_played_out and self.found.layouts:
            return layout_scene(self.search.figure, self.found.layouts[0])
        if self.viewed is None:
            return scene_of(self.search, self.player.moment, self.counts_fits)._replace(
                margin=margin
            )
        layout = self.gallery.layouts[self.viewed]
        scene = layout_scene(self.search.figure, layout, self._replay.progress)
        return scene._replace(arrival=1) if self._frames.reduced_motion else scene

    def picture(self) -> Paint:
        if self.viewed is None or self.compared is None:
            return self.scene().paint
        pair = {
            tr("Layout {number}", number=self.name_of(n)): self.gallery.layouts[n]
            for n in (self.viewed, self.compared)
        }
        return difference_picture(self.search.figure, pair)

    def sentence(self) -> str:
        found, is_playing = self.gallery, self.player.playing
        match self.showing, self.ahead:
            case Comparing(index, other), _:
                return difference(found.layouts[index], found.layouts[other])
            case Viewing(index), _:
                return self._about_layout(index)
            case _, Counting() if not is_playing:
                return tr("The gallery is full. Counting the rest of the layouts…")
            case _, Listing(progress=progress) if not is_playing:
                return tr(
                    "Searching at full speed, about {percent}% done: {tally} so far.",
                    percent=int(100 * progress.share),
                    tally=tally(found.count),
                )
            case Reporting(), _:
                return self._report()
        if self._has_played_out:
            return self._verdict()
        return sentence(self.search, self.player.moment)

    def describe_position(self) -> str:
        """Say where the played search stands, and what goes on or is shown besides."""
        player, position = self.player, f"{self.player.position:,}"
        if player.knows_the_end:
            place = tr(
                "Step {position} of {reached}", position=position, reached=f"{player.extent:,}"
            )
        else:
            share = f"{100 * player.step.progress:.2g}" if player.step.progress < 0.99 else "99"
            share = share if player.step.progress >= 1e-4 or not player.step.progress else "< 0.01"
            place = tr(
                "Step {position}, an estimated {share}% of all", position=position, share=share
            )
        return " · ".join(filter(None, (self._sideline(), place)))

    def _sideline(self) -> str:
        if self.is_finishing:
            return tr("Searching ahead")
        if self.is_pinning:
            return tr("Pinning pieces")
        if isinstance(self.showing, Viewing | Comparing):
            return tr("Layout {number}", number=self.name_of(self.showing.index))
        if self.found.complete and not self.script.has_ended:
            return tr("Searched ahead to the end")
        return tr("Searched ahead in part") if isinstance(self.showing, Reporting) else ""

    def _about_layout(self, index: int) -> str:
        gallery = self.gallery
        number, step = self.name_of(index), gallery.found_at(index)
        if step is None and not gallery.complete:
            which = tr("Layout {number}, found by looking ahead at full speed.", number=number)
        elif step is None:
            total = f"{len(gallery.indices(self.numbers_distinct)):,}"
            which = tr("Layout {number} of {total}.", number=number, total=total)
        else:
            which = tr("Layout {number}, found at step {step}.", number=number, step=f"{step:,}")
        offer = tr("Shift+click another to see which pieces differ.")
        return tr("{first} {then}", first=which, then=offer) if len(gallery.layouts) > 1 else which

    def _report(self) -> str:
        count = self.found.count
        if not self.found.complete:
            return tr("Stopped, keeping what was found: {tally}.", tally=tally(count))
        is_sure = not (self.found.certainty and self.found.certainty.why_unsure)
        if count.total and is_sure and self.search.strategy.complete and not self.player.at_end:
            found = tally(count)
            if not self.search.figure.is_exact:
                found = tr("{tally}, to within rounding", tally=found)
            return tr(
                "Searched ahead at full speed: {tally}. Play goes on from where you were.",
                tally=found,
            )
        return self._verdict()

    def _verdict(self) -> str:
        found = self.found
        if not found.complete:
            return tr("The search is over, but its count has not been checked. Press Finish now.")
        if found.certainty and (why := found.certainty.why_unsure):
            return f"{found.tally}. {explain(why)}"
        return verdict(self.search, found.count)

    def _begin_survey(self) -> None:
        self._solver.cancel(self._survey)
        self._survey = self._solver.submit(
            self.script.survey(),
            self._note_surveyed,
            lambda _: self.changed.emit(),
            on_error=lambda _: None,  # playback will come to the same step, and report it then
        )

    def _note_surveyed(self, steps: list[Step]) -> None:
        for step in steps:
            self.script.note(step)

    def _list_ahead(self, take: Callable[[list[Layout]], None]) -> None:
        progress = Progress()
        run = self._solver.submit(
            in_gallery_order(self.search, progress),
            take,
            lambda _: self._judge(),
            self._fail,
            largest_batch=_LAYOUTS_AT_A_TIME,
        )
        self.ahead = Listing(run, progress)
        self._news.start()

    def _judge(self) -> None:
        def take(certainty: Certainty) -> None:
            self.found.certainty = certainty
            self._finish()

        figure = self.search.figure
        if figure.rounding and self.search.strategy.complete and isinstance(self.ahead, Listing):
            work = certainty_of(figure, self.found.layouts)
            self.ahead.run = self._solver.submit(work, on_done=take, on_error=self._fail)
        else:
            self._finish()

    def _show_the_first_new(self, layouts: list[Layout]) -> None:
        shown = len(self.found.indices(self.numbers_distinct))
        for layout in layouts:
            self.found.add(layout)
            if new := self.found.indices(self.numbers_distinct)[shown:]:
                self._stop_finishing()
                if not (self.player.playing or self.narrowed):
                    self.view(new[0])
                return

    def _file(self, layouts: list[Layout]) -> None:
        for layout in layouts:
            self.found.add(layout)
        if self.found.is_full:
            self._count_the_rest()

    def _tell_news(self) -> None:
        self._frames.in_turn(self.changed.emit)
        if not self.is_finishing:
            self._news.stop()

    def _follow_player(self) -> None:
        if self.found.is_full and not self._has_counted:
            self._count_the_rest()
        elif self.script.has_ended and not (
            self.found.complete or self._has_counted or self.is_finishing
        ):
            self._has_counted = True
            self._list_ahead(self._file)
        self.changed.emit()

    def _count_the_rest(self) -> None:
        self._stop_finishing()
        self._has_counted = True
        work = counting(self.search)
        self.ahead = Counting(self._solver.submit(work, on_done=self._finish, on_error=self._fail))

    def _finish(self, count: Count | None = None) -> None:
        self.ahead = Idle()
        self.found.complete = True
        if count and count.total > len(self.found.layouts):
            self.found.beyond_limit = count
        if self.viewed is None and not (self.player.playing or self.narrowed):
            self.showing = Reporting(0 if len(self.found.layouts) else None)
            self._replay.finish()
        self._announce()

    def _fail(self, error: Exception) -> None:
        self.ahead = Idle()
        self._announce()
        self._solver.failed.emit(error)

    def _stop_finishing(self) -> None:
        if not isinstance(self.ahead, Idle):
            self._solver.cancel(self.ahead.run)
        self.ahead = Idle()

    def _announce(self) -> None:
        self.changed.emit()
        self.redrawn.emit()
