"""Reading and setting what Watch has of a state: the step, the speed, the page and the code."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, TypeVar

from PySide6.QtCore import QObject

from puzzlescope.narration.source import Language
from puzzlescope.playback.player import Player
from puzzlescope.playback.states import Seeking
from puzzlescope.tab_parts.watch_mode import CODE, WatchMode
from puzzlescope.widgets.controls import Choice
from puzzlescope_core.state import State

OwnState = TypeVar("OwnState", bound=State)


def with_view(state: OwnState, mode: WatchMode) -> OwnState:
    """The state, with the mode's page and speed."""
    return replace(state, page=mode.pages.title.lower(), speed=mode.player.speed)


def with_place(state: OwnState, mode: WatchMode, language: Choice[Any]) -> OwnState:
    """The state, with where our own code stands or is about to."""
    player = mode.player
    step, beat = player.step.number, None if player.racing else player.beat
    if isinstance(player.state, Seeking):
        step, beat = player.state.latest, player.state.beat
    elif journey := next((one for one in player.findChildren(_Journey) if one.goes_on), None):
        step, beat = journey.step, journey.beat
    beat = beat if player.detail_kinds else None
    return replace(with_view(state, mode), step=step, beat=beat, language=str(language.value))


def restore_view(state: State, mode: WatchMode) -> None:
    """A page that this mode lacks leaves the one in front."""
    with suppress(ValueError):
        mode.pages.show_page(state.page.capitalize() or CODE)
    mode.lend_speed(state.speed)


def restore_place(
    state: State,
    mode: WatchMode,
    language: Callable[[], Choice[Any]],
    then: Callable[[], object] = str,
) -> None:
    """`then` is called on getting there. Asking for `language` may build the Code page."""
    restore_view(state, mode)
    in_use = mode.services.settings.get(f"{state.tab}/code", Language, Language.PSEUDOCODE)
    if state.language != in_use and state.language in language().options:
        language().choose(state.language)
    player = mode.player
    player.pause()
    player.seek(state.step, state.beat)
    if mode.predict.isChecked():
        mode.quiz.switch(True)  # afresh, so that a question that was asked comes again
    if state.step > player.extent and player.script.length is None and not player.at_end:
        _Journey(player, state, then)
    else:
        then()


class _Journey(QObject):
    """Plays on to a step that the search has yet to reach, so that its tree and gallery fill.

    Like any playing, Pause or another puzzle ends it.
    """

    def __init__(self, player: Player[Any, Any], state: State, then: Callable[[], object]) -> None:
        super().__init__(player)
        self._player, self._script, self._then = player, player.script, then
        self.step, self.beat, self.goes_on = state.step, state.beat, True
        player.rush(lambda one: one.number >= state.step)
        player.stepped.connect(self._follow)

    def _follow(self) -> None:
        player = self._player
        is_same_run = player.script is self._script
        if self.goes_on and not (is_same_run and player.playing):
            self.goes_on = False
            self.deleteLater()
            if is_same_run and player.step.number == self.step:
                player.seek(self.step, self.beat)
                self._then()
            elif not is_same_run:
                player.pause()
