"""The searches on offer: a strategy, with or without the area test. Needs no Qt."""

from typing import NamedTuple

from puzzlescope_core.tangram import Figure, Search, Strategy


class SearchMethod(NamedTuple):
    strategy: Strategy
    area_test: bool

    def on(self, figure: Figure) -> Search:
        return Search(figure, self.strategy, area_test=self.area_test)


FUNCTIONS = {
    SearchMethod(Strategy.BOTTOM_LEFT, False): "bottom_left",
    SearchMethod(Strategy.BOTTOM_LEFT, True): "bottom_left_pruned",
    SearchMethod(Strategy.TIGHTEST, False): "tightest_unpruned",
    SearchMethod(Strategy.TIGHTEST, True): "tightest",
    SearchMethod(Strategy.FIRST_CAVITY, False): "first_cavity",
}
"""Each one's name in the textbook."""

COMPLETE = tuple(method for method in FUNCTIONS if method.strategy.complete)


def method_of(search: Search) -> SearchMethod:
    return SearchMethod(search.strategy, search.tests_areas)
