"""The commands and their options."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Sequence
from glob import glob
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from puzzlescope.cli.output import BAD_INPUT, UsageError, complain
from puzzlescope.common.whole_numbers import read_number, read_piece_size
from puzzlescope.narration.extras import Extra
from puzzlescope_core import PuzzleError
from puzzlescope_core.deferred import deferred

if TYPE_CHECKING:
    import importlib.metadata as importlib_metadata

    import puzzlescope.tangram.library.built_in as built_in
    import puzzlescope_core.tangram as core_tangram
else:
    importlib_metadata = deferred("importlib.metadata")
    built_in = deferred("puzzlescope.tangram.library.built_in")
    core_tangram = deferred("puzzlescope_core.tangram")


_LANGUAGES = "pseudocode", "python", "java", "c"
_FIGURE_HELP = "a built-in name, or a picture, SVG, WKT, GeoJSON, text grid or figure file"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see {self.prog} --help)")
        self.exit(BAD_INPUT)


def parse(arguments: Sequence[str] | None) -> Namespace:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words:  # building the parser would cost the window's launch 10 ms
        return Namespace(command="open", figure=None)
    parser = _Parser(
        prog="puzzlescope",
        description="Watch the Tower of Hanoi and a tangram search think. "
        "With no command, it opens the window.",
    )
    parser.set_defaults(figure=None)
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    add = commands.add_parser("open", help="open the window on a figure").add_argument
    add("figure", metavar="FIGURE", help=_FIGURE_HELP)

    add = commands.add_parser("hanoi", help="print the moves of the Tower of Hanoi").add_argument
    _add_hanoi_puzzle(add)
    add("--from", dest="source", metavar="POSITION", help="each disc's peg, largest first: baa")
    add("--to", dest="goal", metavar="POSITION", help="the same for the goal")
    add("--start", type=_number, metavar="K", help="begin at move K, counted from 1")
    add("--limit", type=_number, metavar="N", help="stop after N moves")
    add("--count", action="store_true", help="print only the number of moves")
    add("--out", type=Path, metavar="FILE", help="write .txt moves, a .gif film, or .png or .svg")
    _add_narration(add, _LANGUAGES)

    add = commands.add_parser("tangram", help="find the layouts of figures").add_argument
    add("figures", metavar="FIGURE", nargs="*", help=_FIGURE_HELP)
    add(
        "--category",
        metavar="NAME",
        help="add its built-in figures, for the Chinese set or --pieces",
    )
    add(
        "--difficulty",
        type=_number,
        choices=[1, 2, 3],
        help="add the built-in figures that have it",
    )
    add("--pieces", metavar="NAME|FILE", help="a set of pieces; default: the figure's own")
    _add_strategy(add)
    add("--spare-pieces", action="store_true", help="keep the figure's size; pieces may be left")
    add("--no-flip", action="store_true", help="keep every piece face up")
    add("--reading", type=int, metavar="N", help="which way to read a grid that has several")
    add("--first", action="store_true", help="stop after --limit layouts, 1 by default")
    add("--all", action="store_true", help="list turned and mirrored layouts too")
    add("--limit", type=_number, metavar="N", help="list at most N layouts, or film N steps")
    add("--count", action="store_true", help="leave the layouts out")
    add("--json", action="store_true", help="print one line of JSON for each figure")
    add("--out", type=Path, metavar="FILE", help="write a .png, .svg or .pdf sheet, .json or .gif")
    add("--worksheet", action="store_true", help="make --out a PDF workbook of the figures")
    add("--per-page", type=_number, choices=[1, 2, 4, 6], default=1)
    add("--paper", type=str.lower, choices=["a4", "a3", "letter", "legal"], default="a4")
    add("--piece-size", type=_size, metavar="MM", help="a small triangle's leg, or a square")
    add("--leave-out", action="store_true", help="skip figures that are too large for the page")
    add("--help-level", choices=["lines", "one-piece", "silhouette"], default="silhouette")
    add("--no-answers", action="store_true", help="leave the answers out of the workbook")
    add("--outlines", action="store_true", help="save ink in the workbook")
    add("--title", help="the workbook's")
    _add_narration(add, _LANGUAGES[:2])

    code = commands.add_parser("code", help="print a complete program that solves a puzzle")
    puzzles = code.add_subparsers(dest="puzzle", metavar="PUZZLE", required=True)
    add = puzzles.add_parser("hanoi", help="one that prints the moves").add_argument
    _add_hanoi_puzzle(add)
    add("--language", choices=_LANGUAGES[1:], default="python")
    add = puzzles.add_parser("tangram", help="one that counts the layouts").add_argument
    add("figure", metavar="FIGURE", help=_FIGURE_HELP)
    add("--pieces", metavar="NAME|FILE", help="a set of pieces; default: the figure's own")
    _add_strategy(add)
    add("--language", choices=["python"], default="python")

    add = commands.add_parser("compare", help="count each search's work on a figure").add_argument
    add("figure", metavar="FIGURE", help=_FIGURE_HELP)
    add("--pieces", metavar="NAME|FILE", help="a set of pieces; default: the figure's own")
    add("--limit", type=_number, metavar="N", help="stop each search after N placements")
    add("--json", action="store_true", help="print one line of JSON for each search")

    _add_check(commands.add_parser("check", help="run learners' programs, and judge each"))

    commands.add_parser("lessons", help="list the built-in lessons")
    add = commands.add_parser("lesson", help="open a lesson, or mark its answers").add_argument
    add("files", metavar="NAME|FILE", nargs="+", help="a lesson; with --results, learners' answers")
    add("--slides", action="store_true", help="make --out a 16:9 PDF with a slide for each stop")
    add("--out", type=Path, metavar="FILE.pdf")
    add("--lang", choices=["en", "zh_CN"], default="en", help="the language of the slides")
    add("--results", action="store_true", help="print a line for each file of answers")
    add("--json", action="store_true", help="make each of those lines JSON")

    commands.add_parser("figures", help="list the built-in figures")
    commands.add_parser("pieces", help="list the built-in and saved sets of pieces")
    if len(words) == 1 and words[0] not in commands.choices and os.path.lexists(words[0]):
        words.insert(0, "open")  # as a file manager's "Open with" calls it
    options = parser.parse_args(words)
    if options.version:
        print("Puzzlescope", importlib_metadata.version("puzzlescope"))
        parser.exit()
    _check_together(parser, options)
    if options.command in ("check", "lesson"):
        options.files = [name for pattern in options.files for name in _expanded(pattern)]
    if options.command == "lesson":
        _check_lesson(parser, options)
    if options.command == "tangram":
        options.figures = [name for pattern in options.figures for name in _expanded(pattern)]
        if options.category or options.difficulty:
            options.figures += _built_in_names(options)
        if not options.figures:
            parser.error("name a FIGURE, or a --category and --difficulty that some figure has")
    return options


def _add_check(check: ArgumentParser) -> None:
    puzzles = check.add_subparsers(dest="puzzle", metavar="PUZZLE", required=True)
    hanoi = puzzles.add_parser("hanoi", help="programs that move discs")
    add = hanoi.add_argument
    add("files", metavar="FILE", nargs="+", help="a program or notebook, or what one printed, or -")
    add("--discs", type=_sizes, metavar="N|A-B", help="the sizes to try; default: 1-6")
    add("--target", default="", metavar="PEG", help="where the tower must end")
    add("--recursive", action="store_true", help="the moves must come from a recursion")
    add("--format", metavar="TEXT", help="how a move is printed, with {from}, {to} and {disc}")
    add("--input", action="append", metavar="LINE", help="one answer to type; {discs} is the size")
    add("--call", metavar="CODE", help="a call to make at the end; {discs} is the size")
    add("--pegs", type=_number, default=3, metavar="3..6")
    add("--rule", choices=["classic", "cyclic", "adjacent"], default="classic")
    tangram = puzzles.add_parser("tangram", help="programs that define solve")
    add = tangram.add_argument
    add("files", metavar="FILE", nargs="+", help="a .py file with solve(space, board, found)")
    add("--figure", metavar="FIGURE", required=True, help=_FIGURE_HELP)
    add("--pieces", metavar="NAME|FILE", help="a set of pieces; default: the figure's own")
    for add in hanoi.add_argument, tangram.add_argument:
        add("--trust", action="store_true", help="run with your own rights, and not confined")
        add("--json", action="store_true", help="print one line of JSON for each file")


def _add_hanoi_puzzle(add: Callable[..., object]) -> None:
    add("discs", metavar="DISCS", type=_number, help="from 1 to 64")
    add("--method", choices=["recursive", "iterative"], default="recursive")
    add("--pegs", type=_number, default=3, metavar="3..6")
    add("--rule", choices=["classic", "cyclic", "adjacent"], default="classic")


def _add_strategy(add: Callable[..., object]) -> None:
    add("--strategy", choices=["tightest", "bottom-left", "first-cavity"], default="tightest")
    add(
        "--area-test",
        action=BooleanOptionalAction,
        help="go back at a cavity of impossible area; by default only tightest does",
    )


def _add_narration(add: Callable[..., object], languages: Sequence[str]) -> None:
    add("--slides", action="store_true", help="make --out a 16:9 PDF with one step to a page")
    add("--tree", action="store_true", help="put the tree on the slides")
    add("--line-by-line", action="store_true", help="in slides or a film, show each line that runs")
    add("--handout", action="store_true", help="make --out a PDF of small steps and a trace table")
    add("--blank", action="store_true", help="leave the handout for pupils to fill in")
    add(
        "--show",
        type=_extras,
        default=(),
        metavar="code,stack,sentence",
        help="in a picture or film",
    )
    add("--language", choices=languages, default="python", help="of the code that is shown")


def _check_together(parser: ArgumentParser, options: Namespace) -> None:
    kinds = [name for name in ("slides", "handout", "worksheet") if getattr(options, name, False)]
    if len(kinds) > 1:
        parser.error(f"--{kinds[0]} and --{kinds[1]} cannot go together")
    if kinds and not (options.out and options.out.suffix.lower() == ".pdf"):
        parser.error(f"--{kinds[0]} needs --out FILE.pdf")
    if getattr(options, "area_test", False) and options.strategy == "first-cavity":
        parser.error("--area-test goes with tightest or bottom-left")
    if getattr(options, "tree", False) and not options.slides:
        parser.error("--tree goes with --slides")
    if getattr(options, "blank", False) and not options.handout:
        parser.error("--blank goes with --handout")


def _check_lesson(parser: ArgumentParser, options: Namespace) -> None:
    if options.results and options.slides:
        parser.error("--results and --slides cannot go together")
    if options.out and not options.slides:
        parser.error("--out goes with --slides")
    if not options.results and (options.json or len(options.files) > 1):
        parser.error("--json and several files go with --results")


def _expanded(pattern: str) -> list[str]:
    """Windows' shells leave `*.png` to the program."""
    return [pattern] if os.path.lexists(pattern) else sorted(glob(pattern)) or [pattern]  # noqa: PTH207


def _built_in_names(options: Namespace) -> list[str]:
    category = options.category
    if category not in (None, *built_in.CATEGORIES):
        raise UsageError(
            "--category must be one of: {names}.", names=", ".join(built_in.CATEGORIES)
        )
    listed = [
        one
        for name in ([category] if category else built_in.CATEGORIES)
        for one in built_in.listed_in(name)
    ]
    pieces = options.pieces or (category if category in core_tangram.PIECE_SETS else "chinese")
    return [
        built_in.slug(one.name)
        for one in listed
        if one.pieces.name == pieces and options.difficulty in (None, one.cached_difficulty)
    ]


def _size(text: str) -> float:
    try:
        return read_piece_size(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a size from 5 to 100 mm") from None


def _extras(text: str) -> list[Extra]:
    try:
        return [Extra(word.strip()) for word in text.split(",")]
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a choice of {', '.join(Extra)}") from None


def _sizes(text: str) -> range:
    first, _, last = text.replace("–", "-").partition("-")
    if not first or not (sizes := range(_number(first), _number(last or first) + 1)):
        raise ArgumentTypeError(f"{text!r} is not a size, or sizes such as 1-6")
    return sizes


def _number(text: str) -> int:
    try:
        return read_number(text)
    except PuzzleError:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 0 or more") from None
