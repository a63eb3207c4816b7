"""SVG as drawing programs write it, and as attackers do."""

import pytest
import shapely

from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.tangram import count
from puzzlescope_core.tangram.importing.finding import survey
from puzzlescope_core.tangram.importing.readers.sources import linework_in
from puzzlescope_core.work import finish
from tests.support.drawings import rounded_layout
from tests.support.pictures import assert_lies_over, imported_from
from tests.support.tangrams import GENERATED

HOUSE = shapely.from_wkt("POLYGON ((10 40, 50 40, 50 30, 30 10, 10 30, 10 40))")
PATH = 'd="M10 40H50V30L30 10 10 30z"'
HOLED = GENERATED[18]


def svg(body, head='viewBox="0 0 60 60"', prologue=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"{prologue}<svg {spaces} {head}>{body}</svg>"


def path_data(points):
    return "M" + " ".join(f"{x},{y}" for x, y in points) + "z"


HOUSES = {
    "path": svg(f"<path {PATH}/>"),
    "no namespace or viewBox": f"<svg><path {PATH}/></svg>",
    "millimetres": svg(f"<path {PATH}/>", 'width="210mm" height="99mm" viewBox="-5 7 60 60"'),
    "transforms": svg(
        '<g transform="translate(10 40)"><g transform="scale(10 -10)">'
        '<rect width="4" height="1" fill="red"/>'
        '<polygon points="0,0 0,-4 2,-2" transform="translate(0 1) rotate(90)"/></g></g>'
    ),
    "background": svg(f'<rect width="100%" height="100%" fill="#fec"/><path {PATH}/>'),
    "light on dark": svg(f'<path d="M0 0h60v60H0z"/><path fill="white" {PATH}/>'),
    "white on nothing": svg(f'<path fill="#fff" {PATH}/>'),
    "gradients": svg(
        '<linearGradient id="a"><stop stop-color="#fff"/><stop offset="1" stop-color="#cde"/>'
        '</linearGradient><linearGradient id="b"><stop/><stop offset="1" stop-color="red"/>'
        '</linearGradient><rect width="60" height="60" fill="url(#a)"/>'
        f'<path fill="url(#b)" {PATH}/>'
    ),
    "mask": svg(
        f'<defs><mask id="m"><path fill="#fff" {PATH}/></mask></defs>'
        '<rect width="60" height="60" mask="url(#m)"/>'
    ),
    "thick stroke": svg(f'<path fill="gold" stroke="navy" {PATH}/>'),
    "frame": svg(f'<rect width="60" height="60" fill="none" stroke="red"/><path {PATH}/>'),
    "strokes only": svg(
        '<g fill="none" stroke="#000"><polyline points="10,30 10,40 50,40 50,30"/>'
        '<path d="M10 30 30 10"/><line x1="30" y1="10" x2="50" y2="30"/></g>'
    ),
    "symbol": svg(
        f'<symbol id="a"><path transform="translate(-5)" {PATH}/></symbol>'
        '<use xlink:href="#a" x="5"/>'
    ),
    "things not drawn": svg(
        f'<path {PATH}/><rect class="off" width="30" height="20"/>'
        '<mask><rect width="20" height="20"/></mask><style>.off { display: none }</style>'
        '<rect width="20" height="30" visibility="hidden"/><circle r="20" fill-opacity="0"/>'
    ),
    "caption and speck": svg(
        f'<path {PATH}/><text y="55">房子</text><circle cx="3" cy="3" r="1"/>'
        '<rect x="10" y="50" width="40" height="0.5"/>'
    ),
    "entities": svg(
        f'<path fill="&ink;" {PATH}/>', prologue='<!DOCTYPE svg [<!ENTITY ink "red">]>'
    ),
    "byte-order mark": svg(f"<path {PATH}/>", prologue='\ufeff<?xml version="1.0"?>\r\n'),
    "utf-16": svg(f"<path {PATH}/>\n").encode("utf-16"),
}


@pytest.mark.parametrize("text", HOUSES.values(), ids=HOUSES)
def test_the_figure_is_found_upright_in_user_units(text):
    imported = imported_from(text)
    assert imported.exact
    assert imported.y_down
    assert count(imported.figure) == (16, 8)
    assert_lies_over(imported, HOUSE, 1e-6)
    roof = max(imported.figure.outline[0], key=lambda spot: spot[1])
    assert imported.to_source(roof) == pytest.approx((30, 10))


@pytest.mark.parametrize(
    "body",
    [
        '<path d="{outer} {hole}"/>',
        '<path d="{outer} {turned}" style="fill-rule: evenodd"/>',
        '<path d="{outer}"/><path d="{hole}" fill="white"/>',
    ],
)
def test_holes(body):
    shape = shapely.from_wkt(HOLED["wkt"])
    outer, hole = shape.exterior.coords[:], shape.interiors[0].coords[:]
    text = body.format(outer=path_data(outer), hole=path_data(hole), turned=path_data(hole[::-1]))
    left, top, right, bottom = shape.buffer(shape.length / 30).bounds
    imported = imported_from(svg(text, f'viewBox="{left} {top} {right - left} {bottom - top}"'))
    assert count(imported.figure).total == HOLED["total"]
    assert_lies_over(imported, shapely.make_valid(shape), 1e-6)


def test_a_rectangle_alone_is_the_figure():
    assert count(imported_from(svg('<rect width="20" height="20"/>')).figure) == (8, 1)


def test_nothing_outside_the_document_is_opened(tmp_path):
    other = tmp_path / "other.svg"
    other.write_text(svg(f'<path id="a" {PATH}/>'))
    link = other.as_uri()
    for body in f'<use href="{link}#a"/>', f'<image xlink:href="{other}"/>':
        with pytest.raises(PuzzleError, match="links to another file"):
            imported_from(svg(body))
    with pytest.raises(PuzzleError, match="damaged"):
        imported_from(svg("&far;", prologue=f'<!DOCTYPE svg [<!ENTITY far SYSTEM "{link}">]>'))


@pytest.mark.parametrize(
    ("style", "named"),
    [
        ("fill: oklch(0.5 0.1 20)", "oklch"),
        ("clip-path: polygon(0 0, 9px 0, 0 9px)", "polygon"),
        ("transform: rotate(45deg)", "45deg"),
    ],
)
def test_what_cannot_be_drawn_rightly_is_refused_by_name(style, named):
    with pytest.raises(PuzzleError, match=named):
        imported_from(svg(f'<path style="{style}" {PATH}/>'))


def test_geometry_that_the_drawing_contradicts_is_not_exact():
    # svgelements takes no notice of the origin, and so has the roof elsewhere.
    roof = '<path d="M10 30H50L30 50z" transform="scale(1 -1)" transform-origin="0 30"/>'
    imported = imported_from(svg(f'{roof}<rect x="10" y="30" width="40" height="10"/>'))
    assert not imported.exact
    assert_lies_over(imported, HOUSE, 0.01)


def test_a_figure_of_3000_rectangles():
    cells = (
        f'<rect x="{n % 60}" y="{n // 60 * 0.6}" width="1" height="0.6"/>' for n in range(3000)
    )
    imported = imported_from(svg("".join(cells), 'viewBox="-10 -10 80 50"'))
    assert count(imported.figure).total == 36


def test_the_separate_shapes_of_a_drawing():
    text = svg(f'<path {PATH}/><rect width="5" height="4"/><path d="M0 9H9" stroke="red"/>')
    linework = finish(linework_in(text.encode()))
    assert [polygon.area for polygon in linework.polygons] == [HOUSE.area, 20]
    assert [line.length for line in linework.lines] == [9]


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
DOUBLINGS = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 2 + "</g>" for n in range(60))
BOMBS = {
    "entities": svg("<desc>&e12;</desc>", prologue=f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>'),
    "uses": svg(f'<path id="g0" {PATH}/>{DOUBLINGS}'),
    "a use of itself": svg('<g id="a"><use href="#a"/></g>'),
    "nesting": svg("<g>" * 20_000 + "</g>" * 20_000),
}


@pytest.mark.parametrize("text", BOMBS.values(), ids=BOMBS)
def test_bombs_are_refused(text):
    with pytest.raises(PuzzleError, match=r"too detailed|damaged"):
        imported_from(text)


CSS = {
    "a colour with a fallback": f'<path fill="red" style="fill: light-dark(red, blue)" {PATH}/>',
    "a fallback in the same rule": (
        f"<style>path {{ fill: red; fill: oklch(0.5 0.1 20) }}</style><path {PATH}/>"
    ),
    "nth-child, which counts text": (
        "<style>g > :nth-child(odd) { display: none }</style>"
        f'<g><text>a</text><path {PATH}/><rect width="30" height="30"/></g>'
    ),
    "important": (
        "<style>rect { fill: none !important }</style>"
        f'<path {PATH}/><rect width="30" height="30" style="fill: red"/>'
    ),
    "a non-scaling stroke": (
        "<style>path { vector-effect: non-scaling-stroke }</style>"
        '<g transform="scale(10)" stroke="red" stroke-width="2"><path d="M1 4H5V3L3 1 1 3z"/></g>'
    ),
}


@pytest.mark.parametrize("body", CSS.values(), ids=CSS)
def test_css_is_applied_as_in_a_browser(body):
    imported = imported_from(svg(body))
    assert imported.is_sure
    assert_lies_over(imported, HOUSE, 1e-6)


def test_rounded_layouts_keep_their_counts():
    for seed in range(20):
        name, text = rounded_layout(seed)
        assert count(imported_from(text).figure) == count(built_in()[name]), seed


def test_a_crack_that_rounding_leaves_is_not_taken_for_exact():
    halves = '<path d="M10 30H50V40H10z"/><path d="M10 29.99H50L30 9.99z"/>'
    assert count(imported_from(svg(halves)).figure) == (16, 8)


def test_a_plain_drawing_needs_no_search_of_its_pixels(monkeypatch):
    monkeypatch.delattr(survey, "survey_of")
    assert imported_from(rounded_layout(0)[1]).is_sure
    assert imported_from(HOUSES["background"]).is_sure
