"""`puzzlescope tangram --worksheet`. Importing this needs Qt's libraries."""

from argparse import Namespace
from collections.abc import Sequence

from puzzlescope.cli.output import UsageError, complain
from puzzlescope.export.paper import PAPERS
from puzzlescope.export.spec import ExportSpec
from puzzlescope.tangram.help_levels import Help
from puzzlescope.tangram.workbook.book import Workbook, worksheet
from puzzlescope.tangram.workbook.pages import Style, Task
from puzzlescope_core.tangram import Search


def workbook_spec(searches: Sequence[Search], options: Namespace) -> ExportSpec:
    if not searches:
        raise UsageError("There is no figure to put on a worksheet.")
    first = searches[0].figure.name
    style = Style(
        options.title or (first if len(searches) == 1 else "Tangram"),
        options.per_page,
        PAPERS[options.paper],
        Help(options.help_level),
        not options.no_answers,
        options.outlines,
        options.piece_size,
    )
    tasks = [Task(search.figure.name, search.figure) for search in searches]
    book = Workbook(tasks, style) if len(tasks) > 1 else worksheet(searches[0], first, (), style)
    if book.fits and book.remark:
        complain(book.remark)
    return book.spec()
