"""A state of the tangram tab as a picture."""

from functools import partial

from puzzlescope.common.i18n import tr
from puzzlescope.narration.source import Language
from puzzlescope.narration.still import Still, watched_still
from puzzlescope.tangram.drawing.scene import Scene
from puzzlescope.tangram.help_levels import Help, layout_to_show
from puzzlescope.tangram.narration.narrator import TangramNarrator
from puzzlescope.tangram.narration.questions import question_before
from puzzlescope.tangram.play.game import slots_of
from puzzlescope.tangram.play.scene import HandScene
from puzzlescope.tangram.searching.found_layouts import FoundLayouts, in_gallery_order
from puzzlescope.tangram.searching.script import TangramScript
from puzzlescope_core.state import MY_CODE
from puzzlescope_core.tangram import Layout, Search
from puzzlescope_core.tangram.model.set_file import set_from_json
from puzzlescope_core.tangram.search.walk import Progress
from puzzlescope_core.tangram.state import TangramState
from puzzlescope_core.work import Work


def still_of(state: TangramState, asks: bool) -> Work[Still]:
    search = state.search
    figure, pieces = search.figure, search.figure.pieces
    if state.mode == "create":
        pieces = set_from_json(state.pieces) if state.pieces else pieces
        return Still(HandScene(None, pieces, slots_of(pieces, state.board or ())).paint)
    if state.mode == "try":
        lines = (yield from layout_to_show(figure)) if state.help == Help.LINES else ()
        slots = slots_of(pieces, state.board or ())
        return Still(HandScene(figure, pieces, slots, lines=lines).paint)
    if state.method == MY_CODE:
        return Still(Scene(figure, ()).paint, code=state.code)
    if state.layout is not None and (layout := (yield from _layout_at(search, state.layout))):
        return Still(Scene(figure, layout).paint)
    counts_fits = "fit_counts" in state.switches
    narrator = TangramNarrator(TangramScript(search), tr(figure.name), counts_fits)
    ask = partial(question_before, search) if asks else None
    languages = [Language.PSEUDOCODE, Language.PYTHON]
    return (yield from watched_still(narrator, state, languages, ask))


def _layout_at(search: Search, index: int) -> Work[Layout | None]:
    """In the gallery's order."""
    found = FoundLayouts(search.figure)
    for layout in in_gallery_order(search, Progress()):
        yield
        if layout:
            found.add(layout)
        if len(found.layouts) > index:
            return found.layouts[index]
        if found.is_full:
            break
    return None
