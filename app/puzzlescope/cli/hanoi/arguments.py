"""The options of `hanoi`, `code hanoi` and `check hanoi`."""

from pathlib import Path

from puzzlescope.cli.options import (
    LANGUAGES,
    AddOption,
    Commands,
    add_check,
    add_command,
    add_narration,
    check_narration,
    number,
)


def add_commands(commands: Commands) -> None:
    about = "print the moves of the Tower of Hanoi"
    add = add_command(commands.top, "hanoi", "hanoi.moves", about, check_narration)
    _add_tower(add)
    add("--from", dest="source", metavar="POSITION", help="each disc's peg, largest first: baa")
    add("--to", dest="goal", metavar="POSITION", help="the same for the goal")
    add("--start", type=number, metavar="K", help="begin at move K, counted from 1")
    add("--limit", type=number, metavar="N", help="stop after N moves")
    add("--count", action="store_true", help="print only the number of moves")
    add("--out", type=Path, metavar="FILE", help="write .txt moves, a .gif film, or .png or .svg")
    add_narration(add, LANGUAGES)

    add = add_command(commands.code, "hanoi", "hanoi.code", "one that prints the moves")
    _add_tower(add)
    add("--language", choices=LANGUAGES[1:], default="python")

    files = "a program or notebook, or what one printed, or -"
    add = add_check(commands, "hanoi", "programs that move discs", files)
    add("--discs", metavar="N|A-B", help="the sizes to try; default: 1-6")
    add("--target", default="", metavar="PEG", help="where the tower must end")
    add("--recursive", action="store_true", help="the moves must come from a recursion")
    add("--format", metavar="TEXT", help="how a move is printed, with {from}, {to} and {disc}")
    add("--input", action="append", metavar="LINE", help="one answer to type; {discs} is the size")
    add("--call", metavar="CODE", help="a call to make at the end; {discs} is the size")
    _add_variant(add)


def _add_tower(add: AddOption) -> None:
    add("discs", metavar="DISCS", type=number, help="from 1 to 64")
    add("--method", choices=["recursive", "iterative"], default="recursive")
    _add_variant(add)


def _add_variant(add: AddOption) -> None:
    add("--pegs", type=number, default=3, metavar="3..6")
    add("--rule", choices=["classic", "cyclic", "adjacent"], default="classic")
