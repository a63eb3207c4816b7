"""Reading and setting what the gallery has of a state: what is found, and what is shown large."""

from dataclasses import replace

from PySide6.QtCore import QObject

from puzzlescope.tangram.watch.session import SearchSession
from puzzlescope_core.tangram.state import TangramState


def with_gallery(state: TangramState, session: SearchSession) -> TangramState:
    found, viewed = session.found, None if session.narrowed else session.viewed
    step = None if viewed is None else found.found_at(viewed)
    is_ahead = viewed is not None and (step is None or step > state.step)
    return replace(state, layout=viewed, is_searched=found.complete or is_ahead)


def restore_gallery(state: TangramState, session: SearchSession) -> None:
    """Once the player is at the state's step."""
    if state.is_searched and not session.found.complete:
        _SearchAhead(state, session)
    else:
        _view(state.layout, session)


def _view(layout: int | None, session: SearchSession) -> None:
    if layout is not None and layout < len(session.found.layouts):
        session.view(layout)
    else:
        session.return_to_search()


class _SearchAhead(QObject):
    """Presses Finish now, and shows the state's layout unless the user has gone on meanwhile."""

    def __init__(self, state: TangramState, session: SearchSession) -> None:
        super().__init__(session)
        self._session, self._script, self._layout = session, session.script, state.layout
        self._step, self._is_over = session.player.step.number, False
        session.toggle_finishing()
        session.changed.connect(self._follow)

    def _follow(self) -> None:
        session = self._session
        if self._is_over or session.is_finishing:
            return
        self._is_over = True
        self.deleteLater()
        stands = session.player.step.number == self._step and not session.player.playing
        if session.script is self._script and stands:
            _view(self._layout, session)
