"""Pieces, figures and their files. `__all__` is what the app may use."""

from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.figure_file import outline_as_saved
from puzzlescope_core.tangram.model.piece_sets import PieceSet
from puzzlescope_core.tangram.model.pieces import Stock
from puzzlescope_core.tangram.model.pose import Pose, centred_outline, pose_of
from puzzlescope_core.tangram.model.set_file import renamed, set_from_json, set_to_json

__all__ = [
    "PieceSet",
    "Pose",
    "Spot",
    "Stock",
    "centred_outline",
    "outline_as_saved",
    "pose_of",
    "renamed",
    "set_from_json",
    "set_to_json",
]
