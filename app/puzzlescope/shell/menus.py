"""The menu bar, and the keys.

Keys are not Qt shortcuts, which would take Space and the arrows away from every text field and
list. The window is offered whatever the focused widget had no use for, and looks it up here.
"""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from puzzlescope.common.keys import key_by_place
from puzzlescope.shell.commands import MENUS, SEPARATOR, WITH_KEYS
from puzzlescope.tab_parts.mode import Commands
from puzzlescope.widgets.captions import caption

_KEY = Qt.KeyboardModifier
# Listed, since in PySide's Windows wheels ~ShiftModifier clears these as well.
_HEEDED = _KEY.ControlModifier | _KEY.AltModifier | _KEY.MetaModifier


class Menus(QMenuBar):
    def __init__(self, available: Callable[[], Commands], ticked: Callable[[], set[str]]) -> None:
        super().__init__()
        self._available, self._ticked = available, ticked
        self.items: dict[str, QAction] = {}
        self._menus: dict[str, QMenu] = {}
        for title, items in MENUS.items():
            menu = self._menus[title] = caption(QMenu(self), title=title)
            self.addMenu(menu)
            menu.aboutToShow.connect(self._enable_available)
            for item in items:
                if item is SEPARATOR:
                    menu.addSeparator()
                    continue
                action = self.items[item.name] = caption(
                    QAction(menu, checkable=item.is_switch), text=item.text
                )
                action.setShortcuts([QKeySequence(keys) for keys in item.keys])
                action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
                action.triggered.connect(partial(self._run, item.name))
                menu.addAction(action)

    def add_choice(
        self, title: str, options: Mapping[str, str], current: str, choose: Callable[[str], None]
    ) -> None:
        """A submenu of View with one option ticked."""
        view = self._menus["&View"]
        menu = caption(QMenu(view), title=title)
        view.addMenu(menu)
        group = QActionGroup(menu)
        for value, text in options.items():
            action = caption(QAction(group, checkable=True), text=text)
            action.setChecked(value == current)
            action.triggered.connect(lambda _=False, value=value: choose(value))
            self.items[f"{title}/{value}".lower()] = action
            menu.addAction(action)

    def press(self, event: QKeyEvent) -> bool:
        """Run the command with that key, and say whether there was one."""
        for key in event.key(), key_by_place(event):
            is_letter = Qt.Key.Key_A <= key <= Qt.Key.Key_Z  # + and digits may need Shift
            modifiers = event.modifiers() & (_HEEDED | _KEY.ShiftModifier if is_letter else _HEEDED)
            keys = QKeySequence(QKeyCombination(modifiers, Qt.Key(key)))
            if any(
                self._run(item.name) for item in WITH_KEYS if keys in map(QKeySequence, item.keys)
            ):
                return True
        return False

    def _run(self, name: str, _checked: bool = False) -> bool:
        command = self._available().get(name)
        if command:
            command()
        return command is not None

    def _enable_available(self) -> None:
        available, ticked = self._available(), self._ticked()
        for items in MENUS.values():
            for item in items:
                if item is not SEPARATOR:
                    self.items[item.name].setEnabled(item.name in available)
                    self.items[item.name].setChecked(item.name in ticked)
