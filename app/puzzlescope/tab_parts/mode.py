"""A way of using a tab, such as Watch or Try. The tab shows one at a time."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.export.spec import ExportSpec, Picture
from puzzlescope.widgets.controls import Button

Commands = dict[str, Callable[[], object]]
Exports = dict[str, Callable[[], ExportSpec]]

WATCH, TRY, CREATE = tr_noop("Watch"), tr_noop("Try"), tr_noop("Create")


class Mode(QObject):
    changed = Signal()
    """Its sentence may be another."""
    rearranged = Signal()
    """It has other widgets to show."""

    title: str
    stage: QWidget
    bar: QWidget
    tools: Sequence[QWidget] = ()
    """For the row above the stage. Like the side panels, they may be shared with other modes."""
    spare_tools: Sequence[QWidget] = ()
    """Those that a menu has too, and a narrow window does without."""
    left: QWidget | None = None
    right: QWidget | None = None
    below: QWidget | None = None
    """Under the stage and the panels, at full width."""
    is_writing = False
    """Whether the right panel is an editor, which needs more room."""
    is_guided = False
    """Whether a lesson says what comes next, so that the mode offers no other puzzle."""
    answers: QWidget | None = None
    """Under the sentence."""

    @property
    def folded_tools(self) -> Sequence[QWidget]:
        """Those that are out of sight until they are asked for."""
        return ()

    def enter(self) -> None:
        """Take up the puzzle that is chosen now. It is called again when another is chosen."""

    def leave(self) -> None:
        pass

    def refresh(self) -> None:
        """Bring every text and control up to date."""
        self.changed.emit()

    def sentence(self) -> str:
        raise NotImplementedError

    def heading(self) -> str:
        """What is on the stage, for when the tools that chose it are out of sight."""
        return ""

    def counter(self) -> str:
        """Where it stands, for when the bar is out of sight."""
        raise NotImplementedError

    @property
    def is_refusing(self) -> bool:
        """Whether the sentence says that something is wrong."""
        return False

    @property
    def occasion(self) -> object:
        """What the sentence is about, since two steps may have the same one."""
        return None

    def commands(self) -> Commands:
        """What the menus and the keys can do here and now."""
        raise NotImplementedError

    def ticked(self) -> set[str]:
        """The commands that are switches, and on."""
        return set()

    def controls(self) -> dict[str, QWidget]:
        """Those that a lesson can point at, by name."""
        return {}

    def picture(self) -> Picture:
        """What is on the stage now."""
        raise NotImplementedError

    def picture_name(self) -> str:
        raise NotImplementedError

    def exports(self) -> Exports:
        """What else can be exported now, by command."""
        return {}

    def has_unsaved_work(self) -> bool:
        return False


def pressable(**buttons: Button) -> Commands:
    return {name: button.click for name, button in buttons.items() if button.isEnabled()}
