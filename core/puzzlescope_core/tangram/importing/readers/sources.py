"""Reading a source, and telling its format by its content."""

import re
from pathlib import Path

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.candidates import Candidates
from puzzlescope_core.tangram.importing.readers.outlines import read_json, read_wkt
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.work import Work

SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif"),
    *(".svg", ".wkt", ".geojson", ".json"),
)

MOST_BYTES = 200_000_000
MOST_TEXT_BYTES = 20_000_000

_TEXT = re.compile(  # after any byte-order mark
    rb"[\s\xef\xbb\xbf\xfe\xff]*(?:(?P<svg><)|(?P<json>[{[])"
    rb"|(?P<wkt>SRID=|(?:MULTI)?(?:POLYGON|LINE|POINT)|GEOMETRYCOLLECTION))",
    re.IGNORECASE,
)


def look_at(source: Path | bytes) -> Work[Figure | Candidates]:
    content = source if isinstance(source, bytes) else _read(source)
    if not content or content.isspace():
        raise PuzzleError("This file is empty.")
    text = _TEXT.match(content[:4096].replace(b"\0", b""))  # UTF-16 has a zero beside each letter
    limit = MOST_TEXT_BYTES if text else MOST_BYTES
    if len(content) > limit:
        raise PuzzleError("This file is over the limit of {limit} MB.", limit=limit // 10**6)
    yield
    # The readers of pictures and SVG are slow to load, so only their own formats pay for them.
    if not text:
        from puzzlescope_core.tangram.importing.readers.picture import read_picture

        return (yield from read_picture(content))
    if text["svg"]:
        from puzzlescope_core.tangram.importing.readers.svg import read_svg

        return (yield from read_svg(content))
    return (yield from read_json(content) if text["json"] else read_wkt(content))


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
