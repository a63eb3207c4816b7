import random
from itertools import product

import pytest

from puzzlescope_core.tangram.geometry.merging import merged, united
from puzzlescope_core.tangram.geometry.numbers import ONE
from puzzlescope_core.tangram.geometry.region import cavities_of, ends_of, loop_of
from puzzlescope_core.tangram.geometry.rings import ring_area, ring_of


def test_a_side_of_no_length_is_passed_over():
    first, *others = ring_of([0j, 1 + 0j, 1 + 1j, 1j])
    (whole,) = merged([(first, first, *others)], ring_of([1 + 0j, 2 + 0j, 2 + 1j, 1 + 1j]), 1e-7)
    assert (len(whole), ring_area(whole)) == (4, pytest.approx(4))


@pytest.mark.parametrize("seed", range(30))
def test_floats_and_whole_numbers_trace_the_same_region(seed):
    rng, triangles = random.Random(seed), []
    for x, y in product(range(4), repeat=2):
        square = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)] * 2
        first = rng.randrange(2)
        triangles += [square[at : at + 3] for at in (first, first + 2) if rng.random() < 0.7]
    loops = (loop_of([(x * ONE, y * ONE) for x, y in one]) for one in triangles)
    exact = [
        sorted(sorted((x // ONE, y // ONE) for x, y, _, _ in loop) for loop in cavity.loops)
        for cavity in cavities_of(ends_of(loops))
    ]
    turn = 1j ** rng.random()
    patches = united(([complex(*at) * turn for at in one] for one in triangles), 1e-7)

    def corners(ring):
        return sorted((round((v.at / turn).real), round((v.at / turn).imag)) for v in ring)

    assert sorted(sorted(map(corners, patch)) for patch in patches) == sorted(exact)
