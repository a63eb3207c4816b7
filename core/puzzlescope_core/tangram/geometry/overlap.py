"""The area that two regions share, in floats and with no library to load."""

from collections.abc import Iterable, Iterator, Sequence

_Loops = Iterable[Sequence[complex]]
_Edge = tuple[float, float, float, float, int]
"""Its left and right x, its y at the left, its slope, and +1 if the inside is below it."""


def shared_area(one: _Loops, other: _Loops) -> float:
    """Outer loops run anticlockwise, and holes clockwise.

    A region is the signed sum of what lies under its edges. So the shared area is the signed sum,
    over all pairs of edges, of what lies under both.
    """
    total, others = 0.0, list(_edges(other))
    for left, right, y, slope, sign in _edges(one):
        for other_left, other_right, other_y, other_slope, other_sign in others:
            start, end = max(left, other_left), min(right, other_right)
            if start < end:
                own = y + slope * (start - left), y + slope * (end - left)
                theirs = (other_y + other_slope * (x - other_left) for x in (start, end))
                total += sign * other_sign * (end - start) * _mean_of_lower(*own, *theirs)
    return total


def _edges(loops: _Loops) -> Iterator[_Edge]:
    for loop in loops:
        for start, end in zip(loop, [*loop[1:], loop[0]], strict=True):
            if abs(start.real - end.real) > 1e-9:
                left, right, sign = (end, start, 1) if end.real < start.real else (start, end, -1)
                slope = (right.imag - left.imag) / (right.real - left.real)
                yield left.real, right.real, left.imag, slope, sign


def _mean_of_lower(start: float, end: float, other_start: float, other_end: float) -> float:
    """Return the mean height of the lower of two straight lines, given their ends."""
    first, last = min(start, other_start), min(end, other_end)
    gap_at_start, gap_at_end = start - other_start, end - other_end
    if gap_at_start * gap_at_end >= 0:
        return (first + last) / 2
    share = gap_at_start / (gap_at_start - gap_at_end)
    crossing = start + share * (end - start)
    return (share * (first + crossing) + (1 - share) * (crossing + last)) / 2
