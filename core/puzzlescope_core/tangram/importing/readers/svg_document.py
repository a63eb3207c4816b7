"""Reducing an SVG document to the elements that draw, and refusing one that would explode.

The XML parser loads no outside entity, and nothing here follows a link out of the document.
"""

import re
from functools import cache
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser, tostring

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram.importing.readers.linework import too_complex
from puzzlescope_core.work import Work

_SVG = "{http://www.w3.org/2000/svg}"
_LINK = "{http://www.w3.org/1999/xlink}href"
_KEPT = {"svg", "g", "a", "switch", "defs", "symbol", "use", "style"}
_KEPT |= {"path", "polygon", "polyline", "line", "rect", "circle", "ellipse"}

_CHUNK = 1 << 15
_DIGITS = re.compile(r"\d+(?:\.\d+)?")
_LONGEST_RULE = 2000
# Sizes are in characters, with each element and each coordinate counted as this many more.
_ELEMENT, _NUMBER = 100, 20
_LARGEST_READ = 22_000_000  # once entities are expanded
_LARGEST_DRAWN = 500_000  # once each <use> is


class _BoundedBuilder(TreeBuilder):
    _size = 0

    def start(self, tag: str, attrs: dict[str, str], /) -> Element:
        self._grow(_size_of(attrs))
        return super().start(tag.removeprefix(_SVG), attrs)

    def data(self, data: str, /) -> None:
        self._grow(len(data))
        super().data(data)

    def _grow(self, size: int) -> None:
        self._size += size
        if self._size > _LARGEST_READ:
            raise too_complex()


def plain_svg(content: bytes) -> Work[bytes]:
    """The document without text, pictures and effects, and with its user units left unscaled."""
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
    try:
        _prune(root)
        if _drawn_size(root) > _LARGEST_DRAWN:
            raise too_complex()
    except RecursionError as error:  # endless nesting, or a <use> inside what it uses
        raise too_complex() from error
    if "viewBox" in root.attrib:
        for name in "width", "height", "x", "y":
            root.attrib.pop(name, None)
    plain: bytes = tostring(root)
    return plain


def _prune(element: Element) -> None:
    element[:] = [child for child in element if child.tag in _KEPT]
    # A style sheet holds for the whole document, but svgelements applies it only from there on.
    element[:] = sorted(element, key=lambda child: child.tag not in ("style", "defs"))
    for index, child in enumerate(element):
        child.text, child.tail = _short_rules(child.text) if child.tag == "style" else None, None
        _prune(child)
        if child.tag == "symbol":  # svgelements would draw it where it is defined as well
            child.tag = "g"
            element[index] = Element("defs")
            element[index].append(child)


def _short_rules(sheet: str | None) -> str:
    """A style sheet without embedded fonts and the like, over which svgelements takes minutes."""
    rules = (sheet or "").split("}")
    return "".join(rule + "}" for rule in rules if "{" in rule and len(rule) < _LONGEST_RULE)


def _drawn_size(root: Element) -> int:
    by_id = {element.get("id"): element for element in root.iter()}

    @cache
    def size(element: Element) -> int:
        link = element.get("href", element.get(_LINK))
        used = [by_id[link[1:]]] if link is not None and link[1:] in by_id else []
        own = _size_of(element.attrib) + len(element.text or "")
        own += _NUMBER * len(
            _DIGITS.findall(element.get("d", element.get("points", "")), 0, _LARGEST_DRAWN)
        )
        return own + sum(map(size, [*element, *used]))

    return size(root)


def _size_of(attributes: dict[str, str]) -> int:
    return _ELEMENT + sum(map(len, attributes.values()))
