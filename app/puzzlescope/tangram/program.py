"""The textbook's searches as text, and complete programs around them. Needs no Qt."""

from pathlib import Path

from puzzlescope.narration.source import functions_in
from puzzlescope_core.tangram import Search, Strategy, figure_to_json, textbook


def function_of(strategy: Strategy) -> str:
    return strategy.name.lower()


def source_of(strategy: Strategy) -> str:
    return functions_in(Path(textbook.__file__))[function_of(strategy)]


def program(search: Search) -> str:
    """It prints the number of layouts that the strategy finds for the whole figure."""
    return f"""\
# This needs the Python package puzzlescope. Install it with `pip install .` in its source folder.
from puzzlescope_core.tangram import figure_from_json
from puzzlescope_core.tangram.textbook import Space


{source_of(search.strategy)}


figure = figure_from_json({figure_to_json(search.figure)!a})
found = set()
{function_of(search.strategy)}(Space.of(figure), [], found)
print(len(found))
"""
