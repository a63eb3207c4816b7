"""Drawing an SVG as a viewer would. Coordinates are its user units."""

import re
from base64 import b64decode
from contextlib import suppress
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
from puzzlescope_core.work import Work

Box = tuple[float, float, float, float]
"""Left, top, width and height."""

_SHORTEST, _BLIND, _LONGEST = 900, 2400, 4000  # pixels along the page: by its shapes, or with none
_ACROSS_A_SHAPE = 100  # pixels
_MARGIN = 8  # of nothing around the page, so that a shape which fills it still has edges
_SIZE_IN_STYLE = re.compile(r"(?<![\w-])(?:width|height)\s*:[^;]*")


def draw_svg(content: bytes) -> Work[Page]:
    root = yield from parsing(content)
    linework = Linework()
    with suppress(PuzzleError):  # it can still be seen, though never be called exact
        linework = yield from linework_of(root)
    box, aspect = _viewport(root, linework)
    longest = _BLIND if _checked_pictures(root) else _resolution(linework, max(box[2:]))
    width, height = (max(1, round(longest * min(1, share))) for share in (aspect, 1 / aspect))
    yield
    pixels = _rendered(root, box, width, height)
    yield
    fitted = svgelements.Matrix(
        svgelements.Viewbox.viewbox_transform(
            _MARGIN, _MARGIN, width, height, *box, root.get("preserveAspectRatio")
        )
    )
    to_pixels = scaling(fitted.a, fitted.d, (fitted.e, fitted.f))
    pixels = np.pad(pixels, [(_MARGIN,), (_MARGIN,), (0,)])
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
    areas = areas[(areas > (side / 200) ** 2) & (areas < side**2 / 2)]  # no specks, and no page
    if not len(areas):
        return _SHORTEST if len(shapes) == 1 else _BLIND
    return min(max(_ACROSS_A_SHAPE * side / sqrt(np.median(areas)), _SHORTEST), _LONGEST)


def _checked_pictures(root: Element) -> bool:
    """Whether it embeds any. Refuses those that the renderer would leave out or choke on."""
    links = [element.get("href", "") for element in root.iter() if "image" in element.tag.lower()]
    for link in links:
        head, _, data = link.partition(",")
        if "base64" not in head or "svg" in head:
            continue
        try:
            kind = opened(b64decode(data + "==")).format
        except ValueError as error:
            raise PuzzleError("A picture in this SVG is damaged or too large.") from error
        if kind not in ("PNG", "JPEG", "MPO", "GIF", "WEBP"):
            raise PuzzleError("This SVG embeds a {kind} picture, which cannot be drawn.", kind=kind)
    return any(links)


def _rendered(root: Element, box: Box, width: int, height: int) -> np.ndarray:
    root.attrib.update(
        xmlns=NAMESPACE,
        viewBox=" ".join(map(str, box)),
        width=str(width),
        height=str(height),
        style=_SIZE_IN_STYLE.sub("", root.get("style", "")),
    )
    try:
        png = resvg_py.svg_to_bytes(tostring(root, "unicode"), skip_system_fonts=True, dpi=96)
    except ValueError as error:
        raise PuzzleError("This SVG has a damaged path, transform, length or colour.") from error
    return pixels_of(Image.open(BytesIO(png), formats=["PNG"]).convert("RGBa"))
