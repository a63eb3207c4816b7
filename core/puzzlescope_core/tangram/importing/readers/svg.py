"""Drawing an SVG as a viewer would. Coordinates are its user units."""

from base64 import b64decode
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from io import BytesIO
from math import inf, sqrt
from xml.etree.ElementTree import Element, tostring

import numpy as np
import resvg_py
import shapely
import svgelements
from PIL import Image

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.page import Linework, Page
from puzzlescope_core.tangram.importing.projection import scaling
from puzzlescope_core.tangram.importing.readers.picture import opened, pixels_of
from puzzlescope_core.tangram.importing.readers.svg_document import NAMESPACE, parsing
from puzzlescope_core.tangram.importing.readers.svg_linework import linework_of
from puzzlescope_core.tangram.importing.readers.svg_style import scale_strokes
from puzzlescope_core.work import Work

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

_SHORTEST, _BLIND, _LONGEST = 700, 2000, 4000  # pixels along the page; blind, with no linework
_GLIMPSE = 200  # enough to tell whether the linework is all that is drawn
_ACROSS_A_SHAPE = 64  # pixels
_FAINTEST = 20  # of 255
_MARGIN = 8  # of nothing around the page, so that a shape which fills it still has edges
_SPECK = 1 / 300  # of the page's side
_SMALLER_SHAPES = 40  # the percentile of the shapes that must show well


def draw_svg(content: bytes) -> Work[Page]:
    """Drawing is slow, so the page is only a glimpse until it is asked for in full."""
    root = yield from parsing(content)
    box, _ = _viewport(root, Linework())
    shown = _length(root.get("width")) or _SHORTEST
    scale_strokes(root, shown / box[2] if "viewBox" in root.attrib else 1)
    linework = Linework()
    with suppress(PuzzleError):  # it can still be seen, though never be called exact
        linework = yield from linework_of(root)
    box, aspect = _viewport(root, linework)
    wanted = max(_SHORTEST, _resolution(linework, max(box[2:])), *_picture_sides(root))
    draw = partial(_page, root, linework, box, aspect)
    yield
    return replace(draw(_GLIMPSE), closer=partial(draw, min(wanted, _LONGEST)))


def _page(root: Element, linework: Linework, box: Box, aspect: float, longest: float) -> Page:
    width, height = (max(1, round(longest * min(1, share))) for share in (aspect, 1 / aspect))
    pixels = _rendered(root, box, width, height)
    margin = 0 if pixels.shape[2] == 3 else _MARGIN
    fitted = svgelements.Matrix(
        svgelements.Viewbox.viewbox_transform(
            margin, margin, width, height, *box, root.get("preserveAspectRatio")
        )
    )
    to_pixels = scaling(fitted.a, fitted.d, (fitted.e, fitted.f))
    pixels = np.pad(pixels, [(margin,), (margin,), (0,)])
    return Page(pixels, np.linalg.inv(to_pixels), linework.moved(to_pixels))


def _viewport(root: Element, linework: Linework) -> tuple[Box, float]:
    """The user units that the page shows, and its width over its height."""
    width, height = _length(root.get("width")), _length(root.get("height"))
    with suppress(ValueError):
        left, top, across, down = map(float, root.get("viewBox", "").replace(",", " ").split())
        if 0 < across < inf and 0 < down < inf and abs(left) + abs(top) < inf:
            return (left, top, across, down), width / height if width and height else across / down
    if width and height:
        return (0, 0, width, height), width / height
    shapes = [*linework.polygons, *linework.lines] or [shapely.box(0, 0, 1000, 1000)]
    left, top, right, bottom = shapely.total_bounds(shapes).tolist()
    side = max(right - left, bottom - top) or 1
    return (left - side / 10, top - side / 10, side * 1.2, side * 1.2), 1


def _length(text: str | None) -> float:
    """In CSS pixels, or 0 if it depends on the viewer."""
    try:
        length = svgelements.Length(text or "").value(ppi=96)
    except ValueError:
        return 0
    return length if isinstance(length, float | int) and 0 < length < inf else 0


def _resolution(linework: Linework, side: float) -> float:
    shapes = np.array([*linework.polygons, *linework.lines], object)
    areas = shapely.area(shapely.envelope(shapes))
    areas = areas[areas > (_SPECK * side) ** 2]
    return (
        _ACROSS_A_SHAPE * side / sqrt(np.percentile(areas, _SMALLER_SHAPES, method="lower"))
        if len(areas)
        else _BLIND
    )


def _picture_sides(root: Element) -> Iterator[int]:
    """Of those that it embeds. Refuses those that the renderer would leave out or choke on."""
    links = [element.get("href", "") for element in root.iter() if "image" in element.tag.lower()]
    for link in links:
        head, _, data = link.partition(",")
        if "base64" not in head or "svg" in head:
            continue
        try:
            picture = opened(b64decode(data + "=="))
        except ValueError as error:
            raise PuzzleError("A picture in this SVG is damaged or too large.") from error
        if (kind := picture.format) not in ("PNG", "JPEG", "MPO", "GIF", "WEBP"):
            raise PuzzleError("This SVG embeds a {kind} picture, which cannot be drawn.", kind=kind)
        yield max(picture.size)


def _rendered(root: Element, box: Box, width: int, height: int) -> np.ndarray:
    root.attrib.update(
        xmlns=NAMESPACE,
        viewBox=" ".join(map(str, box)),
        width=str(width),
        height=str(height),
    )
    try:
        png = resvg_py.svg_to_bytes(tostring(root, "unicode"), skip_system_fonts=True, dpi=96)
    except ValueError as error:
        raise PuzzleError("This SVG has a damaged path, transform, length or colour.") from error
    drawn = Image.open(BytesIO(png), formats=["PNG"])
    on_white = Image.new("RGB", drawn.size, "white")
    on_white.paste(drawn, mask=drawn)
    is_blank = np.ptp(np.asarray(on_white.convert("L"))) < _FAINTEST
    # A white figure, or one that fills the page, shows only against nothing.
    return pixels_of(drawn.convert("RGBa") if is_blank else on_white)


def linework_in(content: bytes) -> Work[Linework]:
    """Return the file's separate shapes, in its own coordinates, without drawing it."""
    return (yield from linework_of((yield from parsing(content))))
