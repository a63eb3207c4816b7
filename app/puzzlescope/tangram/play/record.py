"""One figure's part of the progress: the layouts found by hand, and the board as it was left."""

from math import isfinite
from zlib import crc32

from puzzlescope.common.progress import PlayerProgress, Record
from puzzlescope.tangram.play.game import Slots
from puzzlescope_core.tangram import Figure, Layout
from puzzlescope_core.tangram.model.pose import Pose, pose_of

_FARTHEST = 1e4


class FigureRecord:
    def __init__(self, progress: PlayerProgress, key: str, figure: Figure) -> None:
        self._progress, self.key, self._figure = progress, key, figure

    @property
    def layouts(self) -> list[str]:
        return _layouts_in(self._progress.record(self.key))

    def has_found(self, layout: Layout) -> bool:
        return self._name_of(layout) in self.layouts

    def note_found(self, layout: Layout) -> bool:
        """Say whether it is new."""
        name = self._name_of(layout)

        def added(record: Record) -> Record:
            found = _layouts_in(record)
            return {"layouts": found if name in found else [*found, name]}

        is_new = name not in self.layouts
        if is_new:
            self._progress.amend(self.key, added)
        return is_new

    @property
    def board(self) -> Slots:
        stock, poses = self._figure.pieces.stock, []
        try:
            for piece, saved in zip(stock, self._progress.record(self.key)["board"], strict=True):
                x, y, angle, flipped = map(float, saved or (0, 0, 0, 0))
                if not all(isfinite(value) and abs(value) < _FARTHEST for value in (x, y, angle)):
                    raise ValueError("out of reach")
                poses.append(Pose(piece, x, y, angle, bool(flipped)) if saved else None)
        except (LookupError, ValueError, TypeError, OverflowError):
            return (None,) * len(stock)
        return tuple(poses)

    def note_board(self, slots: Slots) -> None:
        board = [pose and list(pose[1:]) for pose in slots] if any(slots) else None
        self._progress.note(self.key, board=board)

    def _name_of(self, layout: Layout) -> str:
        """A checksum of where the pieces' centres are. The odd shift keeps them off any .5."""
        poses = (pose_of(self._figure, placement) for placement in layout)
        places = sorted(
            (p.piece.name, round(p.x * 100 + 0.1234), round(p.y * 100 + 0.1234)) for p in poses
        )
        return f"{crc32(ascii(places).encode()):08x}"


def _layouts_in(record: Record) -> list[str]:
    found = record.get("layouts")
    return found if isinstance(found, list) else []
