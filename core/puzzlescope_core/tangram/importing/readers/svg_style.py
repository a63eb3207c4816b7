"""Applying an SVG's CSS as a browser would, so that all later readers see plain attributes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from math import sqrt
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import svgelements
import tinycss2

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.work import Work

NOT_DRAWN = {"text", "script", "metadata", "title", "desc", "foreignObject", "style"}

_FONT = re.compile(r"@font-face\s*\{[^}]*\}?")  # an embedded one takes seconds to parse
_IMPORT = re.compile(r"@import(?![^;]{0,200}font)")
_NEW_COLOUR = re.compile(r"\b(?:var|color|color-mix|light-dark|hwb|(?:ok)?l(?:ab|ch))\(")
_BEYOND_THE_RENDERER = {
    **dict.fromkeys(["fill", "stroke", "color"], _NEW_COLOUR),
    **dict.fromkeys(["opacity", "display", "visibility"], re.compile(r"\b(?:var|calc)\(")),
    **dict.fromkeys(["rotate", "translate", "scale"], re.compile(r"^(?!none).+")),
    "transform": re.compile(r"\b(?:var|calc)\(|^.*\d(?:deg|turn|rad|px|%)"),
    "transform-box": re.compile("fill-box"),
    "clip-path": re.compile(r"(?:polygon|path|inset|circle|ellipse)\("),
    "d": re.compile(r"path\("),
}
_PROPERTY = re.compile(r"(?!xml)[a-z][a-z-]*")
_ONLY_IN_STYLE = "mix-blend-mode", "isolation"


class _Declaration(NamedTuple):
    name: str
    value: str
    is_important: bool


def styling(root: Element) -> Work[None]:
    """Raises PuzzleError if something would be drawn wrongly."""
    matcher = _matcher("\n".join(sheet.text or "" for sheet in root.iter("style")))
    for wrapper in _drawn(cssselect2.ElementWrapper.from_xml_root(root)):
        yield
        element = wrapper.etree_element
        declared = [
            one for *_, pseudo, rule in matcher.match(wrapper) if not pseudo for one in rule
        ]
        declared += _declarations(element.attrib.pop("style", ""))
        for name, value, _ in sorted(declared, key=lambda one: one.is_important):
            # A colour that the renderer lacks gives way to its fallback, as in an older browser.
            if not (_NEW_COLOUR.search(value) and name in element.attrib):
                element.set(name, value)
        for name in element.attrib.keys() & _BEYOND_THE_RENDERER.keys():
            if found := _BEYOND_THE_RENDERER[name].search(element.attrib[name]):
                raise _beyond(f"{name}: {found[0]}")
        if kept := [f"{name}:{element.get(name)}" for name in _ONLY_IN_STYLE if element.get(name)]:
            element.set("style", ";".join(kept))


def scale_strokes(element: Element, zoom: float, width: str = "1") -> None:
    """Turn the widths of non-scaling strokes, which are in the viewer's pixels, into user units."""
    width = element.get("stroke-width", width)
    with suppress(ValueError, TypeError, IndexError, ZeroDivisionError):  # a damaged value
        zoom *= sqrt(abs(svgelements.Matrix(element.get("transform", "")).determinant))
        if element.attrib.pop("vector-effect", "") == "non-scaling-stroke":
            element.set("stroke-width", str(float(svgelements.Length(width).value(ppi=96)) / zoom))
    for child in element:
        scale_strokes(child, zoom, width)


def _drawn(wrapper: Any) -> Iterator[Any]:
    if wrapper.local_name not in NOT_DRAWN:
        yield wrapper
        for child in wrapper.iter_children():
            yield from _drawn(child)


def _matcher(sheet: str) -> Any:
    """Rules under @media and the like are passed over, and so are those with a faulty selector."""
    if _IMPORT.search(sheet):
        raise _beyond("@import")
    matcher = cssselect2.Matcher()
    for rule in tinycss2.parse_stylesheet(_FONT.sub("", sheet)):
        if rule.type == "qualified-rule":
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, _declarations(tinycss2.serialize(rule.content)))
    return matcher


@lru_cache(256)
def _declarations(text: str) -> list[_Declaration]:
    return [
        _Declaration(one.lower_name, tinycss2.serialize(one.value).strip(), one.important)
        for one in tinycss2.parse_blocks_contents(text, skip_comments=True)
        if one.type == "declaration" and _PROPERTY.fullmatch(one.lower_name)
    ]


def _beyond(feature: str) -> PuzzleError:
    return PuzzleError(
        "This SVG uses the CSS “{feature}”, which cannot be drawn here. "
        "Export it as a plain SVG, a PDF or a picture.",
        feature=feature + ")" * (feature.count("(") - feature.count(")")),
    )
