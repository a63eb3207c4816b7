"""The options of the tangram's commands."""

from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from pathlib import Path

from puzzlescope.cli.options import (
    LANGUAGES,
    AddOption,
    Commands,
    add_check,
    add_command,
    add_narration,
    check_narration,
    expanded,
    number,
)
from puzzlescope.common.whole_numbers import read_piece_size

_FIGURE_HELP = "a built-in name, or a picture, SVG, WKT, GeoJSON, text grid or figure file"


def add_commands(commands: Commands) -> None:
    add = add_command(commands.top, "open", "tangram.open", "open the window on a figure")
    add("figure", metavar="FIGURE", help=_FIGURE_HELP)

    about = "find the layouts of figures"
    add = add_command(commands.top, "tangram", "tangram.layouts", about, _settle_layouts)
    add("figures", metavar="FIGURE", nargs="*", help=_FIGURE_HELP)
    add(
        "--category",
        metavar="NAME",
        help="add its built-in figures, for the Chinese set or --pieces",
    )
    add(
        "--difficulty",
        type=number,
        choices=[1, 2, 3],
        help="add the built-in figures that have it",
    )
    _add_pieces(add)
    _add_strategy(add)
    add("--spare-pieces", action="store_true", help="keep the figure's size; pieces may be left")
    add("--no-flip", action="store_true", help="keep every piece face up")
    add("--reading", type=int, metavar="N", help="which way to read a grid that has several")
    add("--first", action="store_true", help="stop after --limit layouts, 1 by default")
    add("--all", action="store_true", help="list turned and mirrored layouts too")
    add("--limit", type=number, metavar="N", help="list at most N layouts, or film N steps")
    add("--count", action="store_true", help="leave the layouts out")
    add("--json", action="store_true", help="print one line of JSON for each figure")
    add("--out", type=Path, metavar="FILE", help="write a .png, .svg or .pdf sheet, .json or .gif")
    add("--worksheet", action="store_true", help="make --out a PDF workbook of the figures")
    add("--per-page", type=number, choices=[1, 2, 4, 6], default=1)
    add("--paper", type=str.lower, choices=["a4", "a3", "letter", "legal"], default="a4")
    add("--piece-size", type=_size, metavar="MM", help="a small triangle's leg, or a square")
    add("--leave-out", action="store_true", help="skip figures that are too large for the page")
    add("--help-level", choices=["lines", "one-piece", "silhouette"], default="silhouette")
    add("--no-answers", action="store_true", help="leave the answers out of the workbook")
    add("--outlines", action="store_true", help="save ink in the workbook")
    add("--title", help="the workbook's")
    add_narration(add, LANGUAGES[:2])

    about = "one that counts the layouts"
    add = add_command(commands.code, "tangram", "tangram.code", about, _check_strategy)
    add("figure", metavar="FIGURE", help=_FIGURE_HELP)
    _add_pieces(add)
    _add_strategy(add)
    add("--language", choices=["python"], default="python")

    about = "count each search's work on a figure"
    add = add_command(commands.top, "compare", "tangram.compare", about)
    add("figure", metavar="FIGURE", help=_FIGURE_HELP)
    _add_pieces(add)
    add("--limit", type=number, metavar="N", help="stop each search after N placements")
    add("--json", action="store_true", help="print one line of JSON for each search")

    files = "a .py file with solve(space, board, found)"
    add = add_check(commands, "tangram", "programs that define solve", files)
    add("--figure", metavar="FIGURE", required=True, help=_FIGURE_HELP)
    _add_pieces(add)

    add_command(commands.top, "figures", "tangram.figures", "list the built-in figures")
    about = "list the built-in and saved sets of pieces"
    add_command(commands.top, "pieces", "tangram.pieces", about)


def _add_pieces(add: AddOption) -> None:
    add("--pieces", metavar="NAME|FILE", help="a set of pieces; default: the figure's own")


def _add_strategy(add: AddOption) -> None:
    add("--strategy", choices=["tightest", "bottom-left", "first-cavity"], default="tightest")
    add(
        "--area-test",
        action=BooleanOptionalAction,
        help="go back at a cavity of impossible area; by default only tightest does",
    )


def _check_strategy(parser: ArgumentParser, options: Namespace) -> None:
    if options.area_test and options.strategy == "first-cavity":
        parser.error("--area-test goes with tightest or bottom-left")


def _settle_layouts(parser: ArgumentParser, options: Namespace) -> None:
    check_narration(parser, options)
    _check_strategy(parser, options)
    options.figures = [name for pattern in options.figures for name in expanded(pattern)]


def _size(text: str) -> float:
    try:
        return read_piece_size(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a size from 5 to 100 mm") from None
