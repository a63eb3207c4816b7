import pytest

from puzzlescope_core.tangram.geometry.merging import merged
from puzzlescope_core.tangram.geometry.rings import ring_area, ring_of


def test_a_side_of_no_length_is_passed_over():
    first, *others = ring_of([0j, 1 + 0j, 1 + 1j, 1j])
    (whole,) = merged([(first, first, *others)], ring_of([1 + 0j, 2 + 0j, 2 + 1j, 1 + 1j]), 1e-7)
    assert (len(whole), ring_area(whole)) == (4, pytest.approx(4))
