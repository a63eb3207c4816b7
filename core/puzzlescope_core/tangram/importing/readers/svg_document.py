"""Parsing an SVG document, and refusing one that would explode or be drawn wrongly.

The XML parser loads no outside entity, and no link out of the document reaches the renderer.
"""

import re
from functools import cache
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.readers.linework import too_complex
from puzzlescope_core.tangram.importing.readers.svg_style import NOT_DRAWN, styling
from puzzlescope_core.work import Work

NAMESPACE = "http://www.w3.org/2000/svg"

_OLD_LINK = "{http://www.w3.org/1999/xlink}href"

_CHUNK = 1 << 15
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_DEEPEST = 100
# Sizes are in characters, with each element and each coordinate counted as this many more.
_ELEMENT, _NUMBER = 100, 5
_LARGEST_READ = 22_000_000  # once entities are expanded
_LARGEST_DRAWN = 3_000_000  # of elements and coordinates alone, once each <use> is expanded


class _BoundedBuilder(TreeBuilder):
    _size = _depth = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self._depth += 1
        self._grow(_ELEMENT + sum(map(len, attrs.values())))
        if _OLD_LINK in attrs:
            attrs.setdefault("href", attrs.pop(_OLD_LINK))
        own = {name: value for name, value in attrs.items() if not name.startswith("{")}
        return super().start(tag.removeprefix(f"{{{NAMESPACE}}}"), own)

    def end(self, tag: str, /) -> Element:
        self._depth -= 1
        return super().end(tag)

    def data(self, data: str, /) -> None:
        self._grow(len(data))
        super().data(data)

    def _grow(self, size: int) -> None:
        self._size += size
        if self._size > _LARGEST_READ or self._depth > _DEEPEST:
            raise too_complex()


def parsing(content: bytes) -> Work[Element]:
    """The document's root, with no namespaces, no text and no CSS."""
    parser = XMLParser(target=_BoundedBuilder())
    content = content.lstrip()
    try:
        for start in range(0, len(content), _CHUNK):
            parser.feed(content[start : start + _CHUNK])
            yield
        root: Element = parser.close()
    except ParseError as error:
        raise PuzzleError(
            "This SVG is damaged or cut short at line {line}.", line=error.position[0]
        ) from error
    except PuzzleError:
        raise
    except (ValueError, LookupError) as error:  # an encoding that the parser does not know
        raise PuzzleError("This text is not in UTF-8. Save it again as UTF-8.") from error
    if root.tag != "svg":
        raise PuzzleError("This is a web page or other XML, not an SVG drawing.")
    yield from styling(root)
    for element in root.iter():
        element[:] = [one for one in element if one.tag not in NOT_DRAWN and one.tag[0] != "{"]
        _check_link(element)
        yield
    try:
        if _drawn_size(root) > _LARGEST_DRAWN:
            raise too_complex()
    except RecursionError as error:  # a <use> inside what it uses
        raise too_complex() from error
    return root


def _check_link(element: Element) -> None:
    link = element.get("href", "#").strip()
    is_embedded = link.startswith("data:") and "," in link
    if element.tag in ("image", "feImage", "use") and not (link.startswith("#") or is_embedded):
        raise PuzzleError(
            "This SVG links to another file, which is not opened. Embed that, or export a picture."
        )
    if element.tag == "image" and not is_embedded:
        element.attrib.pop("href", None)  # the renderer would take even "#a" for a file's name


def _drawn_size(root: Element) -> int:
    by_link = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def size(element: Element) -> int:
        link = element.get("href") if element.tag == "use" else None
        used = [by_link[link]] if link in by_link else []
        numbers = _DIGITS.findall(element.get("d", element.get("points", "")), 0, _LARGEST_DRAWN)
        return _ELEMENT + _NUMBER * len(numbers) + sum(map(size, [*element, *used]))

    return size(root)
