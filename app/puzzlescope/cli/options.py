"""What the commands of every puzzle are declared with."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from glob import glob
from typing import Any, NamedTuple

from puzzlescope.common.whole_numbers import read_number
from puzzlescope.narration.extras import Extra
from puzzlescope_core import PuzzleError

LANGUAGES = "pseudocode", "python", "java", "c"

AddOption = Callable[..., object]


class Commands(NamedTuple):
    """Where a puzzle can add commands: at the top, and under `code` and `check`."""

    top: Any
    code: Any
    check: Any


def add_command(
    place: Any,
    name: str,
    module: str,
    help: str,
    settle: Callable[[ArgumentParser, Namespace], None] | None = None,
) -> AddOption:
    """Declare a command that a module of `cli` runs. `settle` checks and completes its options."""
    parser: ArgumentParser = place.add_parser(name, help=help)
    parser.set_defaults(module=module, settle=settle)
    return parser.add_argument


def add_check(commands: Commands, puzzle: str, help: str, files: str) -> AddOption:
    """Declare `check PUZZLE`, with the options that it has for every puzzle."""
    add = add_command(commands.check, puzzle, "check", help, expand_files)
    add("files", metavar="FILE|FOLDER|ZIP", nargs="+", help=files)
    add("--trust", action="store_true", help="run with your own rights, and not confined")
    add("--json", action="store_true", help="print one line of JSON for each file")
    add("--csv", action="store_true", help="print a table for a spreadsheet")
    return add


def add_narration(add: AddOption, languages: Sequence[str]) -> None:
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


def check_narration(parser: ArgumentParser, options: Namespace) -> None:
    kinds = [name for name in ("slides", "handout", "worksheet") if getattr(options, name, False)]
    if len(kinds) > 1:
        parser.error(f"--{kinds[0]} and --{kinds[1]} cannot go together")
    if kinds and not (options.out and options.out.suffix.lower() == ".pdf"):
        parser.error(f"--{kinds[0]} needs --out FILE.pdf")
    if getattr(options, "tree", False) and not options.slides:
        parser.error("--tree goes with --slides")
    if getattr(options, "blank", False) and not options.handout:
        parser.error("--blank goes with --handout")


def expand_files(parser: ArgumentParser, options: Namespace) -> None:
    if options.json and options.csv:
        parser.error("--json and --csv cannot go together")
    options.files = [name for pattern in options.files for name in expanded(pattern)]


def expanded(pattern: str) -> list[str]:
    """Windows' shells leave `*.png` to the program."""
    return [pattern] if os.path.lexists(pattern) else sorted(glob(pattern)) or [pattern]  # noqa: PTH207


def _extras(text: str) -> list[Extra]:
    try:
        return [Extra(word.strip()) for word in text.split(",")]
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is not a choice of {', '.join(Extra)}") from None


def number(text: str) -> int:
    try:
        return read_number(text)
    except PuzzleError:
        raise ArgumentTypeError(f"{text!r} is not a whole number of 0 or more") from None
