"""A workbook: figures to cover, all at one stated size, with pieces to cut out and answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, islice
from math import floor
from typing import BinaryIO

from puzzlescope.common.i18n import explain, tr
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import LIGHT
from puzzlescope.export.pictures import write_pdf
from puzzlescope.export.spec import ExportSpec, Format, Progress
from puzzlescope.tangram.export.sheets import ON_A_PAGE, Card, page_of_cards
from puzzlescope.tangram.library.built_in import cached_count
from puzzlescope.tangram.names import tally
from puzzlescope.tangram.playback.found_layouts import in_gallery_order
from puzzlescope.tangram.workbook.pages import PagePainter, Style, Task
from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import Layout, Search
from puzzlescope_core.tangram.search import LayoutCollection, listing, quick_count
from puzzlescope_core.work import Work

USUAL_PIECE_SIZE = 25

_MOST_SYMMETRIES = 16


@dataclass(frozen=True)
class Workbook:
    tasks: Sequence[Task]
    style: Style
    search: Search | None = None
    gallery: Sequence[Layout] = ()
    """With `search`, what numbers a single figure's answers as the window does."""

    @cached_property
    def piece_size(self) -> float:
        """A small triangle's leg, in millimetres. With none asked for, one at which all fit."""
        return self.style.piece_size or min(self._fitting, USUAL_PIECE_SIZE)

    @property
    def remark(self) -> str:
        return explain(self._too_large) if self._too_large else ""

    @cached_property
    def _too_large(self) -> PuzzleError | None:
        """Names the figures that do not fit at the size that was asked for, or is usual."""
        wanted = self.style.piece_size or (USUAL_PIECE_SIZE if self.style.per_page == 1 else 0)
        if names := ", ".join(name for name, size in self._largest.items() if size < wanted):
            values = {"names": names, "wanted": f"{wanted:g}", "size": f"{self._fitting:g}"}
            if self.style.piece_size:
                return PuzzleError(
                    "Too large for the page at {wanted} mm: {names}. All fit at {size} mm.",
                    **values,
                )
            return PuzzleError(
                "Too large for the page at {wanted} mm: {names}. So the pieces are {size} mm.",
                **values,
            )
        return None

    @property
    def _fitting(self) -> float:
        """The largest size at which all fit, to a tenth."""
        return floor(10 * min(self._largest.values(), default=USUAL_PIECE_SIZE)) / 10 or 0.01

    @property
    def fits(self) -> bool:
        return not (self.style.piece_size and self._too_large)

    def pages(self) -> Work[list[Paint]]:
        if self.style.piece_size and self._too_large:
            raise self._too_large
        style, painter, tasks = self.style, PagePainter(self.style, self.piece_size), []
        for task in self.tasks:
            tasks.append(task._replace(layout=(yield from self._first_layout(task))))
        numbered = list(enumerate(tasks, 1))
        sets = list(dict.fromkeys(task.figure.pieces for task in tasks))
        if len(tasks) == 1 and painter.has_room_for_pieces(tasks[0]):
            pages: list[Paint] = [partial(painter.paint_single, tasks[0])]
        else:
            starts = range(0, len(tasks), style.per_page)
            pages = [partial(painter.paint_tasks, numbered[n : n + style.per_page]) for n in starts]
            pages += [
                page for pieces in sets if style.is_to_scale for page in painter.cut_outs(pieces)
            ]
        if style.has_answers and len(tasks) == 1:
            pages.append((yield from self._every_answer(tasks[0])))
        elif style.has_answers:
            cards = [Card(task.figure, task.layout, _caption(n, task)) for n, task in numbered]
            for start in range(0, len(cards), ON_A_PAGE):
                some = cards[start : start + ON_A_PAGE]
                pages.append(page_of_cards(tr("Answers"), style.title, some, style.saves_ink))
        return pages

    def spec(self) -> ExportSpec:
        def write(file: BinaryIO, _: range) -> Progress:
            pages = yield from self.pages()
            yield from write_pdf(file, pages, len(pages), LIGHT, self.style.paper)

        return ExportSpec(self.style.title, {"pdf": Format(write)})

    @cached_property
    def _largest(self) -> dict[str, float]:
        """The piece size up to which each figure fits."""
        painter, largest = PagePainter(self.style, 1), dict[str, float]()
        for task in self.tasks:
            size = painter.largest_size(task.figure)
            largest[task.name] = min(size, largest.get(task.name, size))
        return largest

    def _first_layout(self, task: Task) -> Work[Layout]:
        if self.style.needs_layouts:
            for layout in listing(Search(task.figure)):
                yield
                if layout:
                    return layout
        return ()

    def _every_answer(self, task: Task) -> Work[Paint]:
        figure, found = task.figure, LayoutCollection(task.figure)
        for layout in chain(self.gallery, in_gallery_order(self.search or Search(figure))):
            yield
            if layout and found.add(layout) and len(found.distinct) == ON_A_PAGE:
                break
        count = cached_count(figure) or (yield from quick_count(figure))
        cards = [Card(figure, found[index], f"{index + 1:,}") for index in found.distinct]
        title = tr("Answers: {name}", name=task.name)
        return page_of_cards(title, tally(count) if count else "", cards, self.style.saves_ink)


def worksheet(
    search: Search, name: str, gallery: Iterable[Layout] = (), style: Style | None = None
) -> Workbook:
    """Of one figure. Answers are numbered as in a gallery that holds these layouts so far."""
    if not search.strategy.complete or search.given:
        search, gallery = Search(search.figure), () if search.given else gallery
    so_far = list(islice(gallery, _MOST_SYMMETRIES * ON_A_PAGE))
    return Workbook([Task(name, search.figure)], style or Style(name), search, so_far)


def _caption(number: int, task: Task) -> str:
    return f"{number}. {task.name}" + ("" if task.layout else f": {tr('no layout')}")
