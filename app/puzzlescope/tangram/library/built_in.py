"""The built-in figures. Each asset file is a category, with one figure file on each line."""

from functools import cache

from puzzlescope_assets import FIGURES
from puzzlescope_core.tangram import Figure, figure_from_json

CATEGORIES = "animals", "people", "boats", "houses", "things", "letters", "convex"


@cache
def figures_in(category: str) -> list[Figure]:
    lines = (FIGURES / f"{category}.jsonl").read_bytes().splitlines()
    return [figure_from_json(line) for line in lines]


@cache
def built_in() -> dict[str, Figure]:
    """By the name that the command line uses."""
    return {slug(figure.name): figure for name in CATEGORIES for figure in figures_in(name)}


def slug(name: str) -> str:
    return name.lower().replace(" ", "-")
