"""A state of the tangram tab as a picture."""

from functools import partial

from puzzlescope.common.i18n import tr
from puzzlescope.narration.source import Language
from puzzlescope.narration.still import Still, watched_still
from puzzlescope.tangram.help_levels import Help, layout_to_show
from puzzlescope.tangram.narration.narrator import TangramNarrator
from puzzlescope.tangram.narration.questions import question_before
from puzzlescope.tangram.play.game import slots_of
from puzzlescope.tangram.play.scene import HandScene
from puzzlescope.tangram.playback.script import TangramScript
from puzzlescope_core.lessons import search_of
from puzzlescope_core.state import MY_CODE, State
from puzzlescope_core.tangram.model import set_from_json
from puzzlescope_core.work import Work


def still_of(state: State, asks: bool) -> Work[Still]:
    search = search_of(state)
    figure, pieces = search.figure, search.figure.pieces
    if state.mode == "create":
        pieces = set_from_json(state.pieces) if state.pieces else pieces
        return Still(HandScene(None, pieces, slots_of(pieces, state.board or ())).paint)
    if state.mode == "try" or state.method == MY_CODE:
        has_lines = state.mode == "try" and state.help == Help.LINES
        lines = (yield from layout_to_show(figure)) if has_lines else ()
        scene = HandScene(figure, pieces, slots_of(pieces, state.board or ()), lines=lines)
        return Still(scene.paint, code=state.code)
    narrator = TangramNarrator(TangramScript(search), tr(figure.name))
    ask = partial(question_before, search) if asks else None
    languages = [Language.PSEUDOCODE, Language.PYTHON]
    return (yield from watched_still(narrator, state, languages, ask))
