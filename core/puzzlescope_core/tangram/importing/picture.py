"""Decoding a picture."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError
from shapely.affinity import scale

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.sighting import Sighting
from puzzlescope_core.tangram.importing.tracing import views_of
from puzzlescope_core.work import Work

MOST_MEGAPIXELS = 50

# Named one by one because some others, such as EPS, would start an outside program.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "PPM")
_PREVIEW_SIDE = 900


def read_picture(content: bytes) -> Work[Sighting]:
    picture = _decode(content)
    size = picture.size
    yield
    zoom = min(1, _PREVIEW_SIDE / max(size))
    width, height = (max(1, round(side * zoom)) for side in size)
    small = picture.resize((width, height), Image.Resampling.BILINEAR, reducing_gap=2)
    yield
    preview = BytesIO()
    small.save(preview, "PNG", compress_level=1, icc_profile=None)
    yield
    pixel = size[0] / width, size[1] / height
    views = ([scale(shape, *pixel, origin=(0, 0)) for shape in view] for view in views_of(small))
    return Sighting(views, True, preview.getvalue(), size, max(pixel))


def _decode(content: bytes) -> Image.Image:
    """The picture upright, in RGB or RGBA."""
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
            return _in_colour(picture)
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


def _in_colour(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):  # 16-bit grey, which a plain conversion would clip
        picture = picture.convert("I").point(lambda value: value / 257)
    picture.load()
    mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)
