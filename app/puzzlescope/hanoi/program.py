"""Which textbook function solves a puzzle, and complete programs around it. Needs no Qt."""

from pathlib import Path
from textwrap import indent

import puzzlescope_assets
from puzzlescope.narration.source import Language, functions_in, with_helpers
from puzzlescope_core.hanoi import Method, Puzzle, Rule, textbook
from puzzlescope_core.hanoi.rules import PEG_NAMES

_CODE = Path(puzzlescope_assets.__file__).with_name("code")
_SOURCES = {
    Language.PYTHON: Path(textbook.__file__),
    Language.JAVA: _CODE / "hanoi.java",
    Language.C: _CODE / "hanoi.c",
}


def function_of(puzzle: Puzzle, method: Method = Method.RECURSIVE) -> str:
    if method is Method.ITERATIVE:
        return "iterative"
    if puzzle.pegs > 3:
        return "frame_stewart"
    return "hanoi" if puzzle.rule is Rule.CLASSIC else puzzle.rule.value


def source_of(function: str, language: Language) -> str:
    return functions_in(_SOURCES[language])[_spelt(function, language)]


def program(puzzle: Puzzle, method: Method, language: Language) -> str:
    """It prints the moves, and needs only the language's standard library."""
    name = _spelt(function_of(puzzle, method), language)
    functions = with_helpers(_SOURCES[language], name)
    call = f"{name}({', '.join(_arguments(puzzle, method, language))})"
    if language is Language.PYTHON:
        imports = ["from functools import cache"] if puzzle.pegs > 3 else []
        return "\n\n\n".join([*imports, *functions, call]) + "\n"
    if language is Language.C:
        main = f"int main(void) {{\n    {call};\n    return 0;\n}}"
        return "\n\n".join(["#include <stdio.h>", *functions, main]) + "\n"
    main = f"public static void main(String[] args) {{\n    {call};\n}}"
    members = indent("\n\n".join([*functions, main]), "    ")
    return f"class Hanoi {{\n{members}\n}}\n"


def _spelt(function: str, language: Language) -> str:
    return function.replace("_s", "S") if language is Language.JAVA else function


def _arguments(puzzle: Puzzle, method: Method, language: Language) -> list[str]:
    if method is Method.ITERATIVE:
        return [str(puzzle.discs)]
    quote = '"' if language is Language.PYTHON else "'"
    source, *spares, target = (f"{quote}{name}{quote}" for name in PEG_NAMES[: puzzle.pegs])
    if len(spares) > 1 and language is Language.PYTHON:
        spares = [f"{{{', '.join(spares)}}}"]
    elif len(spares) > 1:
        spares = [" | ".join(f"bit({spare})" for spare in spares)]
    return [str(puzzle.discs), source, target, *spares]
