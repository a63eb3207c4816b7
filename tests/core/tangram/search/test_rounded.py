"""A count of rounded pieces is sure and right, or a range that holds the truth, or refused."""

import pytest

from puzzlescope_core.tangram import figure_from_json, figure_to_json
from tests.support import random_puzzles
from tests.support.rounded_sets import judged, texts_of, verdicts_on


@pytest.mark.parametrize("seed", [0, 2, 24, 101])
def test_no_count_is_wrong_at_any_rounding(seed, tmp_path):
    verdicts = list(verdicts_on(seed, tmp_path, [2, 3, 5]))
    assert (verdicts[0], verdicts[2]) == ("refused", "sure")
    assert verdicts[1] == ("range" if seed > 2 else "sure")


def test_short_numbers_that_close_exactly_are_meant_as_they_stand(tmp_path):
    pieces = (
        "MULTIPOLYGON (((0 0, 3.1 0, 5.4 6, 0 6, 0 0)), ((23.1 0, 30 0, 30 6, 25.4 6, 23.1 0)))"
    )
    count, certainty = judged(tmp_path, (texts_of(0, 1)[0], pieces))
    assert (count.total, certainty[:2], certainty.why_unsure) == (4, (4, 4), None)


def test_a_saved_figure_remembers_its_rounding(tmp_path):
    figure = random_puzzles.read_puzzle(tmp_path, *texts_of(3, 3))
    assert figure_from_json(figure_to_json(figure)).rounding == figure.rounding > 0


def test_seed_303156_whose_near_fits_were_counted(tmp_path):
    random_puzzles.check(303156, tmp_path)
