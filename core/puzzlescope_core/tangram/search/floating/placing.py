"""Setting a piece into a corner, in floats. Each function has a namesake in ../placing.py."""

from collections.abc import Iterable, Iterator
from math import pi

from puzzlescope_core.tangram.geometry.merging import Patch, merged, patches_of
from puzzlescope_core.tangram.geometry.region import Corner
from puzzlescope_core.tangram.geometry.rings import Ring, Vertex, inverted, ring_area
from puzzlescope_core.tangram.model.floating import SAME_PLACE, FloatCavity, cavity_of, shape_of
from puzzlescope_core.tangram.model.pieces import Placement, Stock
from puzzlescope_core.tangram.search.floating.settings import Setting, Walls, holds, settings_of
from puzzlescope_core.tangram.search.floating.sums import area_sums


def fits_at(cavity: FloatCavity, corner: Corner, stock: Stock) -> Iterator[Placement]:
    vertex = _vertex(cavity, corner)
    for setting in filter(Walls(cavity.patch, vertex).admit, _settings(cavity, stock)):
        yield setting.at(vertex).placed(cavity.part)


def tries_at(cavity: FloatCavity, corner: Corner, stock: Stock) -> list[Placement]:
    vertex = _vertex(cavity, corner)
    return [setting.at(vertex).placed(cavity.part) for setting in _settings(cavity, stock)]


def fits_anywhere(cavity: FloatCavity, stock: Stock) -> Iterator[Placement]:
    walls = {vertex: Walls(cavity.patch, vertex) for vertex in _sharp(cavity)}
    for setting, vertex in _every_piece_at_every_corner(cavity, stock):
        if walls[vertex].admit(setting):
            yield setting.at(vertex).placed(cavity.part)


def tries_anywhere(cavity: FloatCavity, stock: Stock) -> list[Placement]:
    tried = _every_piece_at_every_corner(cavity, stock)
    return [setting.at(vertex).placed(cavity.part) for setting, vertex in tried]


def starts_at_a_corner(cavity: FloatCavity, placement: Placement) -> bool:
    own, reach = shape_of(placement).ring[0], SAME_PLACE * cavity.tolerance
    return any(
        abs(vertex.at - own.at) <= reach and abs(vertex.way - own.way) * own.length <= reach
        for vertex in _sharp(cavity)
    )


def area_can_be_made(cavity: FloatCavity, stock: Stock) -> bool:
    return has_makeable_area(cavity.patch, stock, cavity.tolerance)


def has_makeable_area(patch: Patch, stock: Stock, tolerance: float) -> bool:
    rim = sum(vertex.length for ring in patch for vertex in ring)
    return area_sums(stock).has(sum(map(ring_area, patch)), 2 * rim * tolerance)


def lies_in(cavity: FloatCavity, placement: Placement) -> bool:
    ring = shape_of(placement).ring
    return placement.part == cavity.part and holds(cavity.patch, ring, cavity.tolerance)


def carve(cavities: Iterable[FloatCavity], placement: Placement) -> tuple[FloatCavity, ...]:
    shape, cavities = shape_of(placement), list(cavities)
    tolerance = cavities[0].tolerance
    # A piece that was set into a corner comes with its cavity alone.
    host = next((one for one in cavities[1:] if lies_in(one, placement)), cavities[0])
    patches = carved(host.patch, shape.ring, tolerance)
    left = [cavity_of(patch, host.part, tolerance) for patch in patches]
    left += [cavity for cavity in cavities if cavity is not host]
    return tuple(sorted(left, key=lambda cavity: _height(cavity.patch[0][0], tolerance)))


def carved(patch: Patch, piece: Ring, tolerance: float) -> list[Patch]:
    return patches_of(merged(patch, inverted(piece), tolerance), tolerance)


def _vertex(cavity: FloatCavity, corner: Corner) -> Vertex:
    return sum(cavity.patch, ())[cavity.corners.index(corner)]


def _settings(cavity: FloatCavity, stock: Stock) -> Iterator[Setting]:
    for piece in dict.fromkeys(stock):
        yield from settings_of(piece, cavity.tolerance)


def _sharp(cavity: FloatCavity) -> list[Vertex]:
    sharp = (vertex for ring in cavity.patch for vertex in ring if vertex.angle < pi)
    return sorted(sharp, key=lambda vertex: _height(vertex, cavity.tolerance))


def _height(vertex: Vertex, tolerance: float) -> tuple[int, float]:
    return round(vertex.at.imag / tolerance / 10), vertex.at.real


def _every_piece_at_every_corner(
    cavity: FloatCavity, stock: Stock
) -> Iterator[tuple[Setting, Vertex]]:
    """Each setting that has the piece's own bottom-left corner in the cavity's corner."""
    corners, level = _sharp(cavity), cavity.tolerance
    for piece in dict.fromkeys(stock):
        for corner in corners:
            for setting in settings_of(piece, level):
                others = (vertex.at * corner.way for vertex in setting.ring[1:])
                if all(at.imag > level or (at.imag >= -level and at.real > 0) for at in others):
                    yield setting, corner
