"""Decoding a picture."""

import warnings
from io import BytesIO
from math import ceil

from PIL import Image, ImageOps, UnidentifiedImageError
from shapely.affinity import affine_transform

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.candidates import Candidates
from puzzlescope_core.tangram.importing.readers.tracing import inked_box, views_of
from puzzlescope_core.work import Work

MOST_MEGAPIXELS = 50

# Named one by one because some others, such as EPS, would start an outside program.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "PPM")
_LONGEST_SIDE = 900  # of what is traced and previewed

Box = tuple[int, int, int, int]


def read_picture(content: bytes) -> Work[Candidates]:
    picture = _decode(content)
    yield
    whole = (0, 0, *picture.size)
    small, factor = _reduced(picture, whole)
    yield
    preview = BytesIO()
    shown = small.convert("RGBA") if small.mode == "RGBa" else small
    shown.save(preview, "PNG", compress_level=1, icc_profile=None)
    yield
    box = _close_up(small, factor, picture.size) if factor > 1 else None
    if box:
        small, factor = _reduced(picture, box)
    to_source = factor, 0, 0, factor, *(box or whole)[:2]
    views = ([affine_transform(shape, to_source) for shape in view] for view in views_of(small))
    return Candidates(views, True, preview.getvalue(), picture.size, grain=factor)


def _reduced(picture: Image.Image, box: Box) -> tuple[Image.Image, int]:
    """That box of the picture, made smaller by a whole factor."""
    left, top, right, bottom = box
    factor = ceil(max(right - left, bottom - top) / _LONGEST_SIDE)
    return picture.reduce(factor, box), factor


def _close_up(small: Image.Image, factor: int, size: tuple[int, int]) -> Box | None:
    """The box around a figure that is too small on its page to be traced well once reduced."""
    left, top, right, bottom = inked_box(small) or (0, 0, _LONGEST_SIDE, 0)
    side = max(right - left, bottom - top)
    if side > _LONGEST_SIDE / 3:
        return None
    margin = side // 8 + 2
    return (
        max(0, (left - margin) * factor),
        max(0, (top - margin) * factor),
        min(size[0], (right + margin) * factor),
        min(size[1], (bottom + margin) * factor),
    )


def _decode(content: bytes) -> Image.Image:
    """The picture upright, in one of the modes L, RGB and RGBa."""
    too_large = PuzzleError(
        "This picture is over the limit of {limit} megapixels.", limit=MOST_MEGAPIXELS
    )
    Image.init()
    try:
        # Pillow warns of large pictures and of faulty metadata, neither of which matters here.
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(BytesIO(content), formats=[f for f in _FORMATS if f in Image.OPEN])
            if picture.width * picture.height > MOST_MEGAPIXELS * 2**20:
                raise too_large
            ImageOps.exif_transpose(picture, in_place=True)
            return _in_plain_mode(picture)
    except PuzzleError:
        raise
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        raise PuzzleError(
            "This file is damaged, or is not a picture (PNG, JPEG, WebP, GIF, BMP, TIFF, AVIF), "
            "an outline (SVG, WKT, GeoJSON) or a Puzzlescope figure."
        ) from error
    except Exception as error:  # each of Pillow's decoders fails in ways of its own
        raise PuzzleError("This picture is damaged or cut short.") from error


def _in_plain_mode(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip
        picture = picture.convert("I").point(lambda value: value / 257)
    picture.load()
    if picture.has_transparency_data:
        # With colours multiplied by their opacity, all that is transparent is one colour.
        return picture.convert("RGBA").convert("RGBa")
    mode = "L" if Image.getmodebase(picture.mode) == "L" else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)
