"""The commands and their options."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from puzzlescope.cli.output import BAD_INPUT, complain
from puzzlescope.common.whole_numbers import read_number
from puzzlescope_core import PuzzleError


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see {self.prog} --help)")
        self.exit(BAD_INPUT)


def parse(arguments: Sequence[str] | None) -> Namespace:
    parser = _Parser(
        prog="puzzlescope",
        description="Watch the Tower of Hanoi and a tangram search think. "
        "With no command, it opens the window.",
    )
    parser.set_defaults(figure=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    figure_help = "a built-in name, or a picture, SVG, WKT, GeoJSON or figure file"

    add = commands.add_parser("open", help="open the window on a figure").add_argument
    add("figure", metavar="FIGURE", help=figure_help)

    add = commands.add_parser("hanoi", help="print the moves of the Tower of Hanoi").add_argument
    add("discs", metavar="DISCS", type=_number, help="from 1 to 64")
    add("--method", choices=["recursive", "iterative"], default="recursive")
    add("--pegs", type=_number, default=3, metavar="3..6")
    add("--rule", choices=["classic", "cyclic", "adjacent"], default="classic")
    add("--from", dest="source", metavar="POSITION", help="each disc's peg, largest first: baa")
    add("--to", dest="goal", metavar="POSITION", help="the same for the goal")
    add("--start", type=_number, metavar="K", help="begin at move K, counted from 1")
    add("--limit", type=_number, metavar="N", help="stop after N moves")
    add("--count", action="store_true", help="print only the number of moves")
    add("--out", type=Path, metavar="FILE", help="write .txt moves, a .gif film, or .png or .svg")

    add = commands.add_parser("tangram", help="find the layouts of figures").add_argument
    add("figures", metavar="FIGURE", nargs="+", help=figure_help)
    add("--pieces", metavar="NAME|FILE", help="a set of pieces; default: the figure's own")
    add("--strategy", choices=["tightest", "bottom-left", "first-cavity"], default="tightest")
    add("--all", action="store_true", help="list turned and mirrored layouts too")
    add("--limit", type=_number, metavar="N", help="list at most N layouts, or film N steps")
    add("--count", action="store_true", help="leave the layouts out")
    add("--json", action="store_true", help="print one line of JSON for each figure")
    add("--out", type=Path, metavar="FILE", help="write a .png, .svg or .pdf sheet, .json or .gif")
    add("--worksheet", action="store_true", help="make --out a PDF worksheet with answers")

    commands.add_parser("figures", help="list the built-in figures")
    commands.add_parser("pieces", help="list the built-in and saved sets of pieces")
    return parser.parse_args(arguments)


def _number(text: str) -> int:
    try:
        return read_number(text)
    except PuzzleError:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 0 or more") from None
