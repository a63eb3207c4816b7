import random
from contextlib import suppress
from itertools import islice

import pytest

from puzzlescope_core.tangram import Action, Search, Strategy, textbook
from tests.support.tangrams import RECTANGLE, STRIP, figure_of, glued, lattice_figure

MOST_STEPS = 1500
FIGURES = {
    "rectangle": lambda: lattice_figure(RECTANGLE),
    "impossible": lambda: lattice_figure(STRIP),
    "japanese": lambda: lattice_figure(STRIP, "japanese"),
    **{f"glued-{n}": lambda n=n: figure_of(glued(random.Random(n))) for n in range(3)},
}


class EnoughError(Exception):
    pass


class WatchedBoard(list):
    def __init__(self):
        super().__init__()
        self.steps = []

    def append(self, piece):
        self.note(Action.PLACE, piece)
        super().append(piece)

    def pop(self):
        self.note(Action.REMOVE, super().pop())

    def note(self, action, piece):
        if len(self.steps) == MOST_STEPS:
            raise EnoughError
        self.steps.append((action, piece))


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize(
    ("function", "strategy", "area_test"),
    [
        *((strategy.name.lower(), strategy, None) for strategy in Strategy),
        ("tightest_unpruned", Strategy.TIGHTEST, False),
        ("bottom_left_pruned", Strategy.BOTTOM_LEFT, True),
    ],
)
def test_the_engine_makes_the_textbooks_steps_and_finds_its_layouts(
    function, strategy, area_test, name
):
    figure, board, found = FIGURES[name](), WatchedBoard(), set()
    with suppress(EnoughError):
        getattr(textbook, function)(textbook.Space.of(figure), board, found)
    steps = list(islice(Search(figure, strategy, (), area_test).steps(), 1, MOST_STEPS + 1))
    assert board.steps == [(step.action, step.node.placements[-1]) for step in steps]
    assert found == {frozenset(step.layout) for step in steps if step.layout}


def test_the_lines_to_try_run(capsys):
    exec(
        "\n".join(
            line[4:]
            for line in textbook.__doc__.partition("Try")[2].split("\n")
            if line[:4] == "    "
        ),
        {},
    )
    assert capsys.readouterr().out == "8\n"
