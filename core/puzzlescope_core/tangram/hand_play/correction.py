"""What is wrong with a piece that lies in the right place but the wrong way round."""

from cmath import phase
from collections.abc import Sequence
from enum import Enum, auto
from math import degrees, dist

from puzzlescope_core.tangram.hand_play.advice import advise, index_of
from puzzlescope_core.tangram.hand_play.landing import FAR, centred_on, landing, room_test
from puzzlescope_core.tangram.model.figure import Figure
from puzzlescope_core.tangram.model.pose import Pose
from puzzlescope_core.work import Work


class Mend(Enum):
    TURN = auto()
    FLIP = auto()
    FLIP_AND_TURN = auto()


def mirror_image(pose: Pose) -> Pose:
    """Left to right, however the piece lies."""
    return pose._replace(angle=180 - pose.angle, flipped=not pose.flipped)


def correction(pose: Pose, kept: Sequence[Pose], figure: Figure) -> Work[Pose | None]:
    """The piece turned, or else flipped, where it lies, so that a layout has it and `kept`."""
    fits, tried = room_test(kept, figure), list[Pose]()
    for face in [pose] if figure.one_sided else [pose, mirror_image(pose)]:
        for turn in range(0, 360, figure.pieces.turn_step):
            yield
            place = landing(face._replace(angle=face.angle + turn), kept, figure)
            if fits(place) and mend_for(pose, place, figure) and index_of(place, tried) is None:
                tried.append(place)
                advice = yield from advise([*kept, place], figure)
                if advice and len(advice.agreeing) > len(kept):
                    return place
    return None


def mend_for(pose: Pose, place: Pose, figure: Figure) -> Mend | None:
    """What makes the piece lie as in `place`. None if it is elsewhere, or lies so already."""
    is_near = dist((pose.x, pose.y), (place.x, place.y)) < FAR * figure.pieces.scale
    pose = centred_on(pose, place)
    if not is_near or index_of(place, [pose]) is not None:
        return None
    turned = [pose._replace(angle=pose.angle + way - _ways(pose)[0]) for way in _ways(place)]
    if index_of(place, turned) is not None:
        return Mend.TURN
    return Mend.FLIP_AND_TURN if index_of(place, [mirror_image(pose)]) is None else Mend.FLIP


def _ways(pose: Pose) -> list[float]:
    """The direction of each side, in degrees."""
    corners = [complex(*spot) for spot in pose.points]
    return [degrees(phase(corner - corners[index - 1])) for index, corner in enumerate(corners)]
