"""The commands that belong to no one puzzle, and the parsing of them all."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from puzzlescope.cli.options import Commands, add_command, expand_files
from puzzlescope.cli.output import BAD_INPUT, complain
from puzzlescope_core.puzzles import PUZZLES, own_module


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        complain(f"{message} (see {self.prog} --help)")
        self.exit(BAD_INPUT)


def parse(arguments: Sequence[str] | None) -> Namespace:
    """Return the options. Their `module` names the module of `cli` that runs the command."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words:  # building the parser would cost the window's launch 10 ms
        return Namespace(module="window")
    parser = _Parser(
        prog="puzzlescope",
        description="Watch the Tower of Hanoi and a tangram search think. "
        "With no command, it opens the window.",
    )
    parser.set_defaults(module="window", settle=None)
    parser.add_argument("--version", action="store_true", help="print the version")
    top = parser.add_subparsers(dest="command", metavar="COMMAND")
    code, check = (
        top.add_parser(name, help=about).add_subparsers(
            dest="puzzle", metavar="PUZZLE", required=True
        )
        for name, about in (
            ("code", "print a complete program that solves a puzzle"),
            ("check", "run learners' programs, and judge each"),
        )
    )
    for puzzle in PUZZLES:
        own_module("puzzlescope.cli", puzzle, "arguments").add_commands(Commands(top, code, check))

    add_command(top, "lessons", "lessons", "list the built-in lessons")
    add = add_command(top, "lesson", "lesson", "open a lesson, or mark its answers", _settle_lesson)
    add(
        "files",
        metavar="NAME|FILE",
        nargs="+",
        help="a lesson; with --results, also answers, folders and zips",
    )
    add("--slides", action="store_true", help="make --out a 16:9 PDF with a slide for each stop")
    add("--out", type=Path, metavar="FILE.pdf")
    add("--lang", choices=["en", "zh_CN"], default="en", help="the language of the slides")
    add("--results", action="store_true", help="print a line for each file of answers")
    add("--json", action="store_true", help="make each of those lines JSON")
    add("--csv", action="store_true", help="make them a table for a spreadsheet")

    if len(words) == 1 and words[0] not in top.choices and os.path.lexists(words[0]):
        words.insert(0, "open")  # as a file manager's "Open with" calls it
    options = parser.parse_args(words)
    if options.version:
        options.module = "version"
    elif options.settle:
        options.settle(parser, options)
    return options


def _settle_lesson(parser: ArgumentParser, options: Namespace) -> None:
    expand_files(parser, options)
    if options.slides and not (options.out and options.out.suffix.lower() == ".pdf"):
        parser.error("--slides needs --out FILE.pdf")
    if options.results and options.slides:
        parser.error("--results and --slides cannot go together")
    if options.results:
        options.module = "results"
    if options.out and not options.slides:
        parser.error("--out goes with --slides")
    if not options.results and (options.json or options.csv or len(options.files) > 1):
        parser.error("--json, --csv and several files go with --results")
