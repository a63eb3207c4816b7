"""What `puzzlescope tangram --out` draws. Importing this needs Qt's libraries."""

from argparse import Namespace

from puzzlescope.cli.narration import narration_formats
from puzzlescope.cli.output import UsageError
from puzzlescope.cli.tangram.result import Result
from puzzlescope.cli.tangram.workbook import workbook_spec
from puzzlescope.export.spec import ExportSpec
from puzzlescope.tangram.export.sheets import Card, sheet_formats
from puzzlescope.tangram.names import tally
from puzzlescope.tangram.narration.narrator import TangramNarrator
from puzzlescope.tangram.searching.script import TangramScript, steps_to_a_layout
from puzzlescope_core.tangram import Search


def picture_spec(results: list[Result], options: Namespace) -> ExportSpec:
    if options.worksheet:
        return workbook_spec([result.search for result in results if result.search], options)
    if options.slides or options.handout or options.out.suffix.lower() == ".gif":
        search = _only_search(results)
        formats = narration_formats(
            TangramNarrator(TangramScript(search), search.figure.name), options
        )
        most = min(one.most for one in formats.values())
        steps = steps_to_a_layout(search, most) if options.limit is None else options.limit
        return ExportSpec("", formats, range(1, steps + 1))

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
        raise UsageError("A film, slides or a handout is of exactly one figure.")
    return results[0].search
