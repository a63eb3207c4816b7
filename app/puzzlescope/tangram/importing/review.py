"""What was found in a file, and which of it the user wants."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, QPointF, Signal
from PySide6.QtGui import QPainterPath, QPolygonF

from puzzlescope.common.i18n import explain
from puzzlescope.playback.solver_thread import Run, SolverThread
from puzzlescope_core.tangram import Figure
from puzzlescope_core.tangram.importing import Imported
from puzzlescope_core.tangram.importing.imported import Contents, Selection


@dataclass(eq=False)
class Find:
    """A figure, or a shape that nothing fits."""

    imported: Imported
    is_kept: bool

    def __post_init__(self) -> None:
        self.path = QPainterPath()
        """In the source's coordinates."""
        figure, to_source = self.imported.figure, self.imported.to_source
        loops = [list(map(to_source, loop)) for loop in figure.outline] if figure else []
        for loop in loops or self.imported.outline:
            self.path.addPolygon(QPolygonF([QPointF(*spot) for spot in loop]))
            self.path.closeSubpath()


class Review(QObject):
    changed = Signal()
    progressed = Signal(float)

    def __init__(
        self,
        contents: Contents,
        thread: SolverThread,
        read: Callable[[Selection], Iterator[float | None]],
    ) -> None:
        super().__init__()
        self._thread, self._read = thread, read
        self._run: Run | None = None
        self.show(contents)

    def show(self, contents: Contents) -> None:
        self.previews = contents.previews
        self.finds = [Find(one, one.is_sure) for one in contents.figures]
        unsure = (find for find in self.finds if find.imported.doubt)
        self.current = next(unsure, self.finds[0])
        """The one that the report is about."""
        self.page = self.current.imported.page
        self.trouble = ""
        """Why the latest selection gave nothing."""
        self.changed.emit()

    @property
    def figures(self) -> list[Find]:
        return [find for find in self.finds if find.imported.figure]

    @property
    def on_page(self) -> list[Find]:
        return [find for find in self.finds if find.imported.page == self.page]

    @property
    def has_ticks(self) -> bool:
        """Whether there is anything to choose."""
        return len(self.finds) > 1 or self.finds[0].imported.doubt is not None

    @property
    def is_busy(self) -> bool:
        return self._run is not None

    def kept(self, name: str) -> list[Figure]:
        """Under that name and, if they are several, the number that each is shown with."""
        kept = [(n, find.imported.figure) for n, find in enumerate(self.finds, 1) if find.is_kept]
        return [
            replace(figure, name=f"{name} {number}" if len(kept) > 1 else name)
            for number, figure in kept
            if figure
        ]

    def turn_to(self, page: int) -> None:
        self.page, self.trouble = page, ""
        self.changed.emit()

    def point_at(self, find: Find) -> None:
        self.current, self.page, self.trouble = find, find.imported.page, ""
        self.changed.emit()

    def toggle(self, find: Find) -> None:
        find.is_kept = not find.is_kept and find.imported.figure is not None
        self.point_at(find)

    def keep_all(self, is_kept: bool) -> None:
        for find in self.figures:
            find.is_kept = is_kept
        self.changed.emit()

    def search(self, corners: QPolygonF) -> None:
        """Look again within four corners, given in the source's coordinates."""
        self._thread.cancel(self._run)
        spots = tuple((corners.at(n).x(), corners.at(n).y()) for n in range(4))
        self._run = self._thread.submit(
            self._read(Selection(self.page, spots)),
            lambda shares: self.progressed.emit(shares[-1]),
            self._take,
            self._fail,
            owner=self,
        )
        self.trouble = ""
        self.changed.emit()

    def stop(self) -> None:
        self._thread.cancel(self._run)
        self._run = None
        self.changed.emit()

    def _take(self, contents: Contents) -> None:
        """Each new figure takes the place of what was there. A box vouches for a lone shape."""
        first = contents.figures[0]
        self.trouble = explain(first.refusal) if first.refusal else ""
        figures = [one for one in contents.figures if one.figure]
        for new in (Find(one, one.is_sure or len(figures) == 1) for one in figures):
            covered = [old for old in self.finds if _gives_way(old, new)]
            place = self.finds.index(covered[0]) if covered else len(self.finds)
            self.finds.insert(place, new)
            self.finds = [find for find in self.finds if find not in covered]
            self.current, self.trouble = new, ""
        self.stop()

    def _fail(self, error: Exception) -> None:
        self.trouble = explain(error)
        self.stop()


def _gives_way(old: Find, new: Find) -> bool:
    if old.imported.refusal and not old.imported.outline:
        return True
    ours, theirs = old.path.boundingRect(), new.path.boundingRect()
    is_met = ours.contains(theirs.center()) or theirs.contains(ours.center())
    return is_met and old.imported.page == new.imported.page
