"""The built-in figures by category, straight from their files."""

from puzzlescope_assets import FIGURES
from puzzlescope_core.tangram import figure_from_json

LIBRARY = {
    path.stem: [figure_from_json(line) for line in path.read_bytes().splitlines()]
    for path in sorted(FIGURES.glob("*.jsonl"))
}
BY_NAME = {figure.name: figure for figures in LIBRARY.values() for figure in figures}


def chinese(*categories):
    return [one for name in categories for one in LIBRARY[name] if one.pieces.name == "chinese"]


PICTURES = chinese("animals", "people", "boats", "houses", "things")
SIGNS = chinese("letters", "digits")
