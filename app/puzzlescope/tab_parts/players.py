"""The button in Try that says who is playing, and changes, adds, renames and removes players."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QMenu

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.controls import Button
from puzzlescope.widgets.dialogs import ask_name, confirm, shortened

_LETTERS_SHOWN = 12


class PlayerButton(Button):
    """It is only an icon until there is a name to show, and where room is short."""

    def __init__(self, services: Services) -> None:
        self._progress, self._notices = services.progress, services.notices
        super().__init__(self._pop_up, icon="player")
        self._progress.changed.connect(self._show_name)

    def players_menu(self) -> QMenu:
        menu, progress = QMenu(self), self._progress
        for player, name in progress.names.items():
            action = menu.addAction(_shown(name).replace("&", "&&"))
            action.setCheckable(True)
            action.setChecked(player == progress.player)
            action.triggered.connect(partial(self._choose, player))
        menu.addSeparator()
        menu.addAction(tr("New player…"), self._add)
        menu.addAction(tr("Rename this player…"), self._rename)
        if len(progress.names) > 1:
            menu.addAction(tr("Remove this player…"), self._remove)
        return menu

    def set_compact(self, compact: bool) -> None:
        super().set_compact(compact)
        self._show_name()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.LanguageChange:
            self._show_name()

    def _show_name(self) -> None:
        name = _shown(self._progress.name)
        brief = name if len(name) <= _LETTERS_SHOWN else f"{name[: _LETTERS_SHOWN - 1]}…"
        is_alone = len(self._progress.names) == 1 and not self._progress.name
        self.show_untranslated(
            "" if is_alone or self._compact else brief, tr("Who is playing: {name}", name=name)
        )

    def _pop_up(self) -> None:
        menu = self.players_menu()
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _choose(self, player: str, _checked: bool = False) -> None:
        self._progress.choose_player(player)

    def _add(self) -> None:
        self._ask_free_name(tr_noop("New player"), "", self._progress.add_player)

    def _rename(self) -> None:
        progress = self._progress
        self._ask_free_name(tr_noop("Rename this player"), progress.name, progress.rename_player)

    def _ask_free_name(self, title: str, own: str, use: Callable[[str], None]) -> None:
        def take(name: str) -> None:
            others = (
                _shown(other) for other in self._progress.names.values() if not own or other != own
            )
            if name.casefold() in map(str.casefold, others):
                self._notices.tell(tr("There is a player called “{name}” already.", name=name))
            else:
                use(name)

        ask_name(self, title, own, take)

    def _remove(self) -> None:
        name = _shown(self._progress.name)
        question = tr("Remove “{name}”, with all that they have solved?", name=name)
        confirm(self, question, tr_noop("Remove"), self._progress.remove_player)


def _shown(name: str) -> str:
    return shortened(name) or tr("Player 1")
