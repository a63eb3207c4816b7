"""Reading a source, and telling its format by its content.

The readers of pictures, SVG and PDF are slow to load, so only their own formats pay for them.
"""

import gzip
import re
import zlib
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlescope_core.deferred import deferred
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.page import Linework, Pages
from puzzlescope_core.tangram.importing.readers.outlines import CURVES, read_json, read_wkt
from puzzlescope_core.tangram.importing.readers.text_grid import Grid, is_grid
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.work import Work

if TYPE_CHECKING:
    import puzzlescope_core.tangram.importing.readers.pdf as pdf
    import puzzlescope_core.tangram.importing.readers.picture as picture
    import puzzlescope_core.tangram.importing.readers.svg as svg
else:
    pdf = deferred("puzzlescope_core.tangram.importing.readers.pdf")
    picture = deferred("puzzlescope_core.tangram.importing.readers.picture")
    svg = deferred("puzzlescope_core.tangram.importing.readers.svg")


MOST_BYTES = 200_000_000
MOST_TEXT_BYTES = 20_000_000

_GZIP = b"\x1f\x8b"
_FORMAT = re.compile(  # after any byte-order mark
    rb"[\s\xef\xbb\xbf\xfe\xff]*(?:(?P<svg><)|(?P<json>[{[])"
    rb"|(?P<pdf>[\s -~]{0,1024}%%PDF-)"  # mail and web servers leave their headers before it
    rb"|(?P<remark>```|//|/\*|--)"
    rb"|(?P<wkt>SRID=|(?:MULTI)?(?:POLYGON|LINE|POINT)|GEOMETRYCOLLECTION|%b))" % CURVES.encode(),
    re.IGNORECASE,
)


def look_at(source: Path | bytes) -> Work[Figure | Linework | Grid | Pages]:
    """A stored figure, a plain outline, a text grid, or pages to look for figures on."""
    kind, content = identified(source)
    yield
    match kind:
        case "wkt":
            return (yield from read_wkt(content))
        case "json":
            return (yield from read_json(content))
        case "grid":
            return Grid(content)
        case "remark":
            raise PuzzleError("This text starts with a comment or a code fence. Remove it.")
        case "svg":
            return [lambda: svg.draw_svg(content)]
        case "pdf":
            return pdf.pages_of_pdf(content)

    return [lambda: picture.read_picture(content)]


def linework_in(source: Path | bytes) -> Work[Linework]:
    """The separate polygons and lines of an SVG, WKT or GeoJSON file, in its own coordinates."""
    kind, content = identified(source)
    if kind == "svg":
        return (yield from svg.linework_in(content))
    if kind in ("wkt", "json") and isinstance(read := (yield from look_at(content)), Linework):
        return read
    raise PuzzleError("This is not a drawing in SVG, WKT or GeoJSON.")


def identified(source: Path | bytes) -> tuple[str, bytes]:
    """Its format and its content."""
    content = source if isinstance(source, bytes) else _read(source)
    if content.startswith(_GZIP):
        content = _unpacked(content)
    if not content or content.isspace():
        raise PuzzleError("This file is empty.")
    start = _FORMAT.match(content[:4096].replace(b"\0", b""))  # UTF-16 pads letters with zeros
    kind = str(start.lastgroup) if start else "picture"
    if kind in ("picture", "remark", "json") and is_grid(content):
        return "grid", content
    _check_size(content, MOST_BYTES if kind in ("picture", "pdf") else MOST_TEXT_BYTES)
    return kind, content


def _check_size(content: bytes, limit: int) -> None:
    if len(content) > limit:
        raise PuzzleError("This file is over the limit of {limit} MB.", limit=limit // 10**6)


def _unpacked(content: bytes) -> bytes:
    try:
        text = gzip.GzipFile(fileobj=BytesIO(content)).read(MOST_TEXT_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise PuzzleError("This compressed file is damaged or cut short.") from error
    _check_size(text, MOST_TEXT_BYTES)
    return text


def _read(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise PuzzleError("This is a folder, not a file.")
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except FileNotFoundError as error:
        raise PuzzleError("There is no such file.") from error
    except PermissionError as error:
        raise PuzzleError("You do not have permission to read this file.") from error
    except OSError as error:
        raise PuzzleError("This file cannot be read.") from error
