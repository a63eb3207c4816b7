"""Decoding a picture."""

import warnings
from contextlib import suppress
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING

import numpy as np
from PIL import ExifTags, Image, UnidentifiedImageError

from puzzlescope_core.deferred import deferred
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.page import Page
from puzzlescope_core.tangram.importing.projection import scaling
from puzzlescope_core.work import Work

if TYPE_CHECKING:
    import pillow_heif
else:
    pillow_heif = deferred("pillow_heif")


MOST_MEGAPIXELS = 50

# Named one by one because some others, such as EPS, would start an outside program.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF", "PPM")
_LONGEST_SIDE = 4200
_COLOUR_STEP = 4  # pixels between those that are checked for colour; no piece is narrower
_TO_UPRIGHT = {  # by EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def read_picture(content: bytes) -> Work[Page]:
    picture = _decoded(content)
    yield
    factor = ceil(max(picture.size) / _LONGEST_SIDE)
    pixels = pixels_of(picture.reduce(factor) if factor > 1 else picture)
    return Page(pixels, scaling(factor, factor), picture_size=picture.size)


def pixels_of(picture: Image.Image) -> np.ndarray:
    return np.atleast_3d(np.asarray(picture))


def opened(content: bytes) -> Image.Image:
    """The picture, not yet decoded, if it is of a known format and within the limit."""
    too_large = PuzzleError(
        "This picture is over the limit of {limit} megapixels.", limit=MOST_MEGAPIXELS
    )
    Image.preinit()
    if not content.startswith((b"\x89PNG", b"\xff\xd8")):
        Image.init()
    if content[4:8] == b"ftyp":
        pillow_heif.register_heif_opener()
    try:
        with warnings.catch_warnings(action="ignore"):  # of large pictures and faulty metadata
            picture = Image.open(BytesIO(content), formats=[f for f in _FORMATS if f in Image.OPEN])
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        raise PuzzleError(
            "This file is damaged, or is not a picture (PNG, JPEG, HEIC, WebP, GIF, BMP, TIFF, "
            "AVIF), a PDF, an outline (SVG, WKT, GeoJSON) or a Puzzlescope figure."
        ) from error
    except Exception as error:  # each of Pillow's decoders fails in ways of its own
        raise _damaged() from error
    if picture.width * picture.height > MOST_MEGAPIXELS * 2**20:
        raise too_large
    return picture


def in_plain_mode(picture: Image.Image) -> Image.Image:
    """In one of the modes L, RGB and RGBa."""
    if picture.mode.startswith(("I", "F")):  # deep grey, whose white may be any number
        grey = np.nan_to_num(np.asarray(picture, np.float32), posinf=0, neginf=0)
        grey -= min(grey.min(), 0)
        return Image.fromarray((grey * (255 / (grey.max() or 1))).astype(np.uint8))
    if picture.has_transparency_data:
        coloured = picture if picture.mode == "RGBA" else picture.convert("RGBA")
        if coloured.getchannel("A").getextrema() != (255, 255):
            # With colours multiplied by their opacity, all that is transparent is one colour.
            return coloured.convert("RGBa")
        picture = coloured
    mode = "L" if _is_grey(picture) else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)


def _is_grey(picture: Image.Image) -> bool:
    """Even if it was saved as colour: every later step then has a third of the work."""
    if Image.getmodebase(picture.mode) == "L":
        return True
    size = ceil(picture.width / _COLOUR_STEP), ceil(picture.height / _COLOUR_STEP)
    red, green, blue = picture.resize(size, Image.Resampling.NEAREST).convert("RGB").split()
    return red == green == blue


def _decoded(content: bytes) -> Image.Image:
    picture = opened(content)
    with warnings.catch_warnings(action="ignore"):
        try:
            picture.load()
            plain = in_plain_mode(picture)
        except Exception as error:
            raise _damaged() from error
        with suppress(Exception):  # faulty metadata, or none, leaves the picture as it lies
            return plain.transpose(_TO_UPRIGHT[picture.getexif()[ExifTags.Base.Orientation]])
    return plain


def _damaged() -> PuzzleError:
    return PuzzleError("This picture is damaged or cut short.")
