"""Pieces, figures and their files. `__all__` is what the app may use."""

from puzzlescope_core.tangram.model.figure import Spot
from puzzlescope_core.tangram.model.pieces import PieceSet, Stock
from puzzlescope_core.tangram.model.pose import Pose, centred_outline, pose_of

__all__ = ["PieceSet", "Pose", "Spot", "Stock", "centred_outline", "pose_of"]
