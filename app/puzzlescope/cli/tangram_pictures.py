"""What `puzzlescope tangram --out` draws. Importing this needs Qt's libraries."""

from argparse import Namespace

from puzzlescope.cli.output import UsageError
from puzzlescope.cli.result import Result
from puzzlescope.common.theme import LIGHT
from puzzlescope.export.film import MOST_STEPS
from puzzlescope.export.spec import ExportSpec
from puzzlescope.tangram.export.search import film_spec
from puzzlescope.tangram.export.sheets import Card, sheet_formats, worksheet_spec
from puzzlescope.tangram.names import tally
from puzzlescope.tangram.playback.script import TangramScript
from puzzlescope_core.tangram import Search


def picture_spec(results: list[Result], options: Namespace) -> ExportSpec:
    if options.worksheet:
        search = _only_search(results)
        return worksheet_spec(search, search.figure.name)
    if options.out.suffix.lower() == ".gif":
        search = _only_search(results)
        steps = _steps_to_a_layout(search) if options.limit is None else options.limit
        return film_spec(TangramScript(search), "", range(1, steps + 1), LIGHT)

    several = len(results) > 1
    cards = [
        Card(figure, layout, f"{figure.name} {number}" if several else str(number))
        for result in results
        if (figure := result.source.figure)
        for number, layout in enumerate(result.layouts(), 1)
    ]
    names = (r.source.figure.name if r.source.figure else r.name for r in results)
    subtitle = "" if several else tally(results[0].count)
    formats = sheet_formats(", ".join(names), subtitle, lambda number: cards[number - 1])
    return ExportSpec("", formats, range(1, len(cards) + 1))


def _only_search(results: list[Result]) -> Search:
    if len(results) != 1 or results[0].search is None:
        raise UsageError("A film or a worksheet is of exactly one figure.")
    return results[0].search


def _steps_to_a_layout(search: Search) -> int:
    ends = (s for s in search.steps() if s.layout or s.is_last or s.number == MOST_STEPS)
    return next(ends).number
