"""`puzzlescope tangram --worksheet`. Importing this needs Qt's libraries."""

from argparse import Namespace
from collections.abc import Sequence

from puzzlescope.cli.output import UsageError, complain
from puzzlescope.export.paper import PAPERS
from puzzlescope.export.spec import ExportSpec
from puzzlescope.tangram.help_levels import Help
from puzzlescope.tangram.workbook.book import Workbook, usual_title, worksheet
from puzzlescope.tangram.workbook.pages import Style, Task
from puzzlescope_core.tangram import Search


def workbook_spec(searches: Sequence[Search], options: Namespace) -> ExportSpec:
    if not searches:
        raise UsageError("There is no figure to put on a worksheet.")
    first = searches[0].figure.name
    usual = first if len(searches) == 1 else usual_title(one.figure.pieces for one in searches)
    style = Style(
        options.title or usual,
        options.per_page,
        PAPERS[options.paper],
        Help(options.help_level),
        not options.no_answers,
        options.outlines,
        options.piece_size,
    )
    tasks = [Task(search.figure.name, search.figure) for search in searches]
    book = Workbook(tasks, style) if len(tasks) > 1 else worksheet(searches[0], first, (), style)
    if options.leave_out and 0 < len(book.too_large) < len(book.tasks):
        complain(f"Left out, as too large: {', '.join(task.name for task in book.too_large)}")
        book = book.without_too_large()
    if book.fits and book.remark:
        complain(book.remark)
    return book.spec()
