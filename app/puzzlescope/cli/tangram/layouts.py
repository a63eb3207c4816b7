"""`puzzlescope tangram`."""

import sys
from argparse import Namespace
from collections.abc import Generator, Iterator
from dataclasses import replace
from time import perf_counter
from typing import TYPE_CHECKING, BinaryIO

from puzzlescope.cli.output import (
    NO_LAYOUT,
    UsageError,
    complain,
    printable,
    save,
    status_after,
    with_progress,
)
from puzzlescope.cli.tangram.figure_input import Rules, figures_named
from puzzlescope.cli.tangram.pieces import set_and_scale
from puzzlescope.cli.tangram.result import Result
from puzzlescope.common.files import is_same_file
from puzzlescope.export.spec import ExportSpec, Format, Progress
from puzzlescope.shell.launch import start_without_display
from puzzlescope.tangram.export.result_json import result_json
from puzzlescope.tangram.library.built_in import CATEGORIES, built_in, cached_count, listed_in, slug
from puzzlescope_core.deferred import deferred
from puzzlescope_core.tangram import PIECE_SETS, Count, Search, Strategy
from puzzlescope_core.tangram.search.collection import LayoutCollection
from puzzlescope_core.tangram.search.enumeration import counting, judged_count, listing
from puzzlescope_core.tangram.search.walk import Progress as SearchProgress

if TYPE_CHECKING:
    import puzzlescope.cli.tangram.pictures as tangram_pictures
else:
    tangram_pictures = deferred("puzzlescope.cli.tangram.pictures")


def run(options: Namespace) -> int:
    if options.category or options.difficulty:
        options.figures += _built_in_names(options)
    if not options.figures:
        raise UsageError("Name a FIGURE, or a --category and --difficulty that some figure has.")
    inputs = [*options.figures, *filter(None, [options.pieces])]
    if options.out and any(is_same_file(options.out, name) for name in inputs):
        raise UsageError("{out} is an input too. Choose another name for --out.", out=options.out)
    pieces, scale = set_and_scale(options.pieces) if options.pieces else (None, 1.0)
    rules = Rules(pieces, scale, options.spare_pieces, options.no_flip, options.reading)
    status, results = 0, []
    for name in options.figures:
        try:
            found = list(_results(name, rules))
        except Exception as error:  # one file must not stop the others
            status = max(status, status_after(error, name))
            continue
        # An unsure shape is no answer, but it spoils none beside it.
        if not any(result.source.is_sure for result in found):
            status = max(status, NO_LAYOUT)
        while found:
            result = found.pop(0)
            try:
                _solve(result, options)
            except Exception as error:
                status = max(status, status_after(error, result.title))
                continue
            _print(result, options)
            status = max(status, 0 if result.count.total or result.source.doubt else NO_LAYOUT)
            results += [result] if options.out else []
    if results:
        _write(results, options)
    return status


def _results(name: str, rules: Rules) -> Iterator[Result]:
    """A result for each figure, still unsolved, with its share of the time that reading took."""
    built_in()  # loading the library is no part of any figure's time
    began = perf_counter()
    found = figures_named(name, rules)
    seconds = (perf_counter() - began) / len(found)
    many = len(found) > 1
    for number, one in enumerate(found, 1):
        yield Result(
            name,
            one,
            number,
            many,
            seconds=seconds,
            pieces_scale=1 if one.keeps_size else rules.scale,
        )


def _solve(result: Result, options: Namespace) -> None:
    began = perf_counter()
    if result.source.figure:
        result.search = Search(
            result.source.figure, Strategy(options.strategy), area_test=options.area_test
        )
        with_progress(_search(result, result.search, options))
    result.seconds += perf_counter() - began


def _print(result: Result, options: Namespace) -> None:
    source = result.source
    if source.refusal and "ways" in source.refusal.values:
        complain(f"{result.title}: {source.refusal} Choose one with --reading.")
    elif remark := source.refusal or source.doubt or source.warning:
        complain(f"{result.title}: {remark}")
    unsure = result.certainty and result.certainty.why_unsure
    for note in filter(None, (source.reading, source.bending, unsure)):
        complain(f"{result.title}: {note}")
    if scaling := result.source.scaling(result.pieces_scale):
        complain(f"{result.title}: {scaling} To keep its size, use --spare-pieces.")
    if options.json:
        sys.stdout.writelines(_json_line(result, options.count))
    else:
        sys.stdout.writelines(_text(result, with_layouts=not options.out))


def _search(result: Result, search: Search, options: Namespace) -> Progress:
    needs_no_layouts = (options.count and not options.out) or (
        options.worksheet and not options.json
    )
    every = Count(0, 0)
    if search.figure.rounding and not options.first:
        every, result.certainty = yield from judged_count(search.figure)
    if needs_no_layouts and not options.first:
        is_counted = result.certainty is not None and search.strategy.complete
        result.count = every if is_counted else (yield from _counting(search))
        return
    limit = 1 if options.first and options.limit is None else options.limit
    if not (options.first or result.certainty):
        every = yield from _counting(replace(search, strategy=Strategy.TIGHTEST))
    may_stop = limit is not None and (options.first or search.strategy.complete)
    found = result.found = LayoutCollection(search.figure)
    for layout in listing(search):
        if layout:
            found.add(layout)
            if may_stop and len(found if options.all else found.distinct) >= limit:
                result.stopped_early = options.first
                break
        yield len(found) / every.total if every.total else None
    is_counted = search.strategy.complete and not options.first
    result.count = every if is_counted else Count(len(found), len(found.distinct))
    result.listed = (range(len(found)) if options.all else found.distinct)[:limit]


def _counting(search: Search) -> Generator[float, None, Count]:
    """With its progress. A built-in figure's count comes from the cache."""
    if search.strategy.complete and (cached := cached_count(search.figure)):
        return cached
    progress = SearchProgress()
    work = counting(search, progress)
    while True:
        try:
            next(work)
        except StopIteration as end:
            return Count(*end.value)
        yield progress.share


def _json_line(result: Result, count_only: bool) -> Iterator[str]:
    layouts = None if count_only else result.layouts()
    return result_json(result.summary, layouts, result.source.to_source)


def _text(result: Result, with_layouts: bool) -> Iterator[str]:
    (total, distinct), figure = result.count, result.source.figure
    outcome = (
        f"{total} {'layout' if total == 1 else 'layouts'}, {distinct} distinct"
        if total
        else result.summary.verdict
    )
    if (certainty := result.summary.range) and certainty[1] is None:
        outcome = f"no count ({total} found, but the corners are too coarse to be sure)"
    elif certainty:
        outcome = f"{certainty[0]} to {certainty[1]} layouts"
    if result.search and not result.search.strategy.complete:
        outcome += " (first-cavity is incomplete, and may miss layouts)"
    if result.stopped_early:
        outcome += " (stopped early, so there may be more)"
    if result.source.doubt or (figure and result.source.is_blurred):
        outcome += " (unsure)"
    yield f"{printable(result.title)}: {outcome}\n"
    if figure and with_layouts:
        for number, layout in enumerate(result.layouts(), 1):
            yield f"\nlayout {number}\n"
            for placement in layout:
                spots = map(result.source.to_source, figure.draw(placement))
                points = " ".join(
                    f"({round(x, 9) + 0:.6g}, {round(y, 9) + 0:.6g})" for x, y in spots
                )
                yield f"  {placement.piece.name:<20}{points}\n"


def _write(results: list[Result], options: Namespace) -> None:
    def write_json(file: BinaryIO, _: range) -> Progress:
        for result in results:
            for chunk in _json_line(result, options.count):
                file.write(chunk.encode())
                yield None

    spec = ExportSpec("", {"json": Format(write_json)})
    if options.worksheet or options.out.suffix.lower() != ".json":
        start_without_display()

        if not (sure := [result for result in results if not result.source.doubt]):
            raise UsageError("No shape is surely a figure, so nothing was drawn.")
        pictures = tangram_pictures.picture_spec(sure, options)
        others = {} if options.worksheet else spec.formats
        spec = pictures._replace(formats={**pictures.formats, **others})
    save(spec, options.out, spec.items)


def _built_in_names(options: Namespace) -> list[str]:
    category = options.category
    if category not in (None, *CATEGORIES):
        raise UsageError("--category must be one of: {names}.", names=", ".join(CATEGORIES))
    listed = [one for name in ([category] if category else CATEGORIES) for one in listed_in(name)]
    pieces = options.pieces or (category if category in PIECE_SETS else "chinese")
    return [
        slug(one.name)
        for one in listed
        if one.pieces.name == pieces and options.difficulty in (None, one.cached_difficulty)
    ]
