"""Tangrams and other sets of pieces: figures, and searches for all of their layouts.

figure     a silhouette to fill, made of one or more parts
part       a connected stretch of a figure, in a frame of its own
piece      a kind of tile, such as the square; a stock is the pieces still unused
shape      a piece turned and flipped in one way
placement  a shape at a position in a part; a pose is a loose piece at any position
cavity     a connected region that is still empty
corner     a point of a cavity's boundary, with the angle inside it
layout     placements that cover a figure
lattice    the whole-number points that pieces keep to; a cell is its smallest stretch

A figure on a lattice is in exact geometry. All others are in floats, which have:

ring       a closed boundary of vertices; a patch is the rings of one cavity
setting    a piece with one corner at the origin, and the side from there running east
"""

from puzzlescope_core.tangram import textbook
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.figure_file import figure_from_json, figure_to_json
from puzzlescope_core.tangram.model.piece_sets import PIECE_SETS
from puzzlescope_core.tangram.model.pieces import Layout, Piece, Placement
from puzzlescope_core.tangram.search.enumeration import Count, count, layouts
from puzzlescope_core.tangram.search.narrated import Action, Search, Step
from puzzlescope_core.tangram.search.strategies import Strategy

__all__ = [
    "PIECE_SETS",
    "Action",
    "Count",
    "Figure",
    "Layout",
    "Piece",
    "Placement",
    "Search",
    "Step",
    "Strategy",
    "count",
    "figure_from_json",
    "figure_to_json",
    "layouts",
    "textbook",
]
