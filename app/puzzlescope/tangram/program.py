"""The textbook's searches as text, and complete programs around them. Needs no Qt."""

from pathlib import Path

from puzzlescope.narration.source import functions_in
from puzzlescope.tangram.searches import FUNCTIONS, SearchMethod, method_of
from puzzlescope_core.tangram import Search, figure_to_json, textbook


def source_of(method: SearchMethod) -> str:
    return functions_in(Path(textbook.__file__))[FUNCTIONS[method]]


def program(search: Search) -> str:
    """It prints the number of layouts that the search finds for the whole figure."""
    method = method_of(search)
    return f"""\
# This needs the Python package puzzlescope. Install it with `pip install .` in its source folder.
from puzzlescope_core.tangram import figure_from_json
from puzzlescope_core.tangram.textbook import Space


{source_of(method)}


figure = figure_from_json({figure_to_json(search.figure)!a})
found = set()
{FUNCTIONS[method]}(Space.of(figure), [], found)
print(len(found))
"""
