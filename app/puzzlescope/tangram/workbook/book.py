"""A workbook: figures to cover, all at one stated size, with pieces to cut out and answers."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, islice
from math import floor
from typing import BinaryIO

from puzzlescope.common.i18n import explain, tr
from puzzlescope.common.painting import Paint
from puzzlescope.common.theme import LIGHT
from puzzlescope.export.paper import PrintedPage
from puzzlescope.export.pictures import write_pdf
from puzzlescope.export.spec import ExportSpec, Format, Progress
from puzzlescope.tangram.export.sheets import ON_A_PAGE, Card, page_of_cards
from puzzlescope.tangram.help_levels import layout_to_show
from puzzlescope.tangram.library.built_in import cached_count
from puzzlescope.tangram.names import set_name, tally
from puzzlescope.tangram.searching.found_layouts import in_gallery_order
from puzzlescope.tangram.workbook.measure import Measure, measure_of
from puzzlescope.tangram.workbook.pages import PagePainter, Style, Task
from puzzlescope_core import PuzzleError
from puzzlescope_core.tangram import Layout, Search
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.enumeration import quick_count
from puzzlescope_core.work import Work

_MOST_SYMMETRIES = 16


@dataclass(frozen=True)
class Workbook:
    tasks: Sequence[Task]
    style: Style
    search: Search | None = None
    gallery: Sequence[Layout] = ()
    """With `search`, what numbers a single figure's answers as the window does."""

    @cached_property
    def sizes(self) -> dict[Measure, float]:
        """In millimetres. With none asked for, the usual one or else one at which all fit."""
        return {
            measure: self.style.piece_size or min(fitting, measure.usual)
            for measure, fitting in self._fitting.items()
        }

    @cached_property
    def too_large(self) -> list[Task]:
        """The figures that do not fit at the size that was asked for, or is usual."""
        sized = zip(self.tasks, self._largest, strict=True)
        return [
            task for task, size in sized if self.style.is_to_scale and size < self._wanted(task)
        ]

    def without_too_large(self) -> "Workbook":
        return replace(self, tasks=[task for task in self.tasks if task not in self.too_large])

    @property
    def fits(self) -> bool:
        return not (self.style.piece_size and self.too_large)

    @property
    def remark(self) -> str:
        return explain(self._complaint()) if self.too_large else ""

    def pages(self) -> Work[list[PrintedPage]]:
        if not self.fits:
            raise self._complaint()
        style, painter, tasks = self.style, PagePainter(self.style, self.sizes), []
        for task in self.tasks:
            tasks.append(task._replace(layout=(yield from self._first_layout(task))))
        numbered = list(enumerate(tasks, 1))
        sets = dict.fromkeys(task.figure.pieces for task in tasks if style.is_to_scale)
        pages: list[PrintedPage] = []
        rest: list[Paint] = []
        if len(tasks) == 1 and painter.has_room_for_pieces(tasks[0]):
            rest.append(partial(painter.paint_single, tasks[0]))
        else:
            for start in range(0, len(tasks), style.per_page):
                own, some = painter.suiting(tasks[start].figure), numbered[start:][: style.per_page]
                pages.append(PrintedPage(partial(own.paint_tasks, some), own.style.paper))
            rest += [page for pieces in sets for page in painter.cut_outs(pieces)]
        if style.has_answers and len(tasks) == 1:
            rest.append((yield from self._every_answer(tasks[0])))
        elif style.has_answers:
            cards = [Card(task.figure, task.layout, _caption(n, task)) for n, task in numbered]
            for start in range(0, len(cards), ON_A_PAGE):
                on_page = cards[start : start + ON_A_PAGE]
                rest.append(page_of_cards(tr("Answers"), style.title, on_page, style.saves_ink))
        return pages + [PrintedPage(paint, style.paper) for paint in rest]

    def spec(self) -> ExportSpec:
        def write(file: BinaryIO, _: range) -> Progress:
            pages = yield from self.pages()
            yield from write_pdf(file, pages, len(pages), LIGHT, self.style.paper)

        return ExportSpec(self.style.title, {"pdf": Format(write)})

    @cached_property
    def _largest(self) -> list[float]:
        """The piece size up to which each figure fits."""
        return [PagePainter(self.style, {}).largest_size(task.figure) for task in self.tasks]

    @cached_property
    def _fitting(self) -> dict[Measure, float]:
        """The largest size at which all fit, to a tenth."""
        fitting: dict[Measure, float] = {}
        for task, largest in zip(self.tasks, self._largest, strict=True):
            measure, size = measure_of(task.figure.pieces), max(floor(10 * largest) / 10, 0.01)
            fitting[measure] = min(size, fitting.get(measure, size))
        return fitting

    def _wanted(self, task: Task) -> float:
        return self.style.piece_size or measure_of(task.figure.pieces).usual

    def _complaint(self) -> PuzzleError:
        tightest = min(self.too_large, key=lambda task: self._largest[self.tasks.index(task)])
        values = {
            "names": ", ".join(task.name for task in self.too_large),
            "wanted": f"{self._wanted(tightest):g}",
            "size": f"{self._fitting[measure_of(tightest.figure.pieces)]:g}",
        }
        if self.style.piece_size:
            return PuzzleError(
                "Too large for the page at {wanted} mm: {names}. All fit at {size} mm.", **values
            )
        return PuzzleError(
            "Too large for the page at {wanted} mm: {names}. So the pieces are {size} mm.", **values
        )

    def _first_layout(self, task: Task) -> Work[Layout]:
        return (yield from layout_to_show(task.figure)) if self.style.needs_layouts else ()

    def _every_answer(self, task: Task) -> Work[Paint]:
        figure, found = task.figure, LayoutCollection(task.figure)
        for layout in chain(self.gallery, in_gallery_order(self.search or Search(figure))):
            yield
            if layout and found.add(layout) and len(found.distinct) == ON_A_PAGE:
                break
        count = cached_count(figure) or (yield from quick_count(figure))
        cards = [Card(figure, found[index], f"{n:,}") for n, index in enumerate(found.distinct, 1)]
        title = tr("Answers: {name}", name=task.name)
        return page_of_cards(title, tally(count) if count else "", cards, self.style.saves_ink)


def usual_title(sets: Iterable[PieceSet]) -> str:
    titles = {tr("Tangram") if measure_of(one).kind == "leg" else set_name(one) for one in sets}
    return titles.pop() if len(titles) == 1 else tr("Puzzles")


def worksheet(
    search: Search, name: str, gallery: Iterable[Layout] = (), style: Style | None = None
) -> Workbook:
    """Of one figure. Answers are numbered as by Distinct only, in a gallery of these layouts."""
    if not search.strategy.complete:
        search = Search(search.figure)
    so_far = list(islice(gallery, _MOST_SYMMETRIES * ON_A_PAGE))
    return Workbook([Task(name, search.figure)], style or Style(name), search, so_far)


def _caption(number: int, task: Task) -> str:
    return f"{number}. {task.name}" + ("" if task.layout else f": {tr('no layout')}")
