"""The main window: a tab for each puzzle, and whatever concerns them all."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QMimeData, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QImage,
    QKeyEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QGridLayout, QMainWindow, QTabWidget

from puzzlescope.common.i18n import LANGUAGES, tr, tr_noop, use_language
from puzzlescope.common.theme import current_theme, use_theme
from puzzlescope.export.pictures import picture_spec, render
from puzzlescope.export.spec import ExportSpec
from puzzlescope.shell.export_dialogs import ask_and_export
from puzzlescope.shell.menus import Menus
from puzzlescope.shell.tabs import TabSpec
from puzzlescope.tab.mode import Commands, Exports
from puzzlescope.tab.puzzle_tab import FileTab, PuzzleTab
from puzzlescope.tab.services import Services
from puzzlescope.widgets.captions import caption, retranslate
from puzzlescope.widgets.controls import column, panel
from puzzlescope.widgets.dialogs import confirm
from puzzlescope_assets import ICONS

SMALLEST = 720, 450

_ROOM_FOR_TITLES = 260
_THEMES = {
    "system": tr_noop("Follow the system"),
    "light": tr_noop("Light"),
    "dark": tr_noop("Dark"),
}
_LANGUAGES = {"system": tr_noop("Follow the system"), **LANGUAGES}


class MainWindow(QMainWindow):
    def __init__(self, services: Services, specs: Sequence[TabSpec]) -> None:
        super().__init__()
        self.services, self._specs = services, specs
        settings = services.settings
        self._theme = settings.get("theme", _THEMES, "system")
        language = settings.get("language", _LANGUAGES, "system")
        use_theme(self._theme)
        use_language(language)
        self._built: dict[int, PuzzleTab] = {}
        self._may_drop_work = False
        self._state_before_presenting = Qt.WindowState.WindowNoState

        self.menus = Menus(self.commands)
        self.menus.add_choice(tr_noop("Theme"), _THEMES, self._theme, self._set_theme)
        self.menus.add_choice(tr_noop("Language"), _LANGUAGES, language, self._set_language)
        self.setMenuBar(self.menus)
        self.tabs = QTabWidget()
        caption(self.tabs.tabBar(), accessibleName=tr_noop("Puzzles")).setObjectName("puzzles")
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._pages = [column() for _ in specs]
        for page in self._pages:
            self.tabs.addTab(panel(page), "")
        self._name_tabs()
        layers = QGridLayout()  # notices float beside the tabs' titles, so they push nothing aside
        layers.setContentsMargins(0, 0, 0, 0)
        layers.addWidget(self.tabs, 0, 0)
        layers.addWidget(
            services.notices, 0, 0, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignRight
        )
        self.setCentralWidget(panel(layers))
        self.setWindowTitle("Puzzlescope")
        self.setWindowIcon(QIcon(str(ICONS / "puzzlescope.svg")))
        self.setAcceptDrops(True)
        self._restore_size()

        self.presenting, self.shows_panels = False, True
        services.frames.reduced_motion = settings.get("reduced_motion", (False, True), False)
        self.tabs.setCurrentIndex(settings.get("tab", range(len(specs)), 0))
        self._arrange()
        self.tabs.currentChanged.connect(self._arrange)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system_theme)

    @property
    def tab(self) -> PuzzleTab:
        """A tab is imported and built when it is first shown, which keeps the launch quick."""
        index = self.tabs.currentIndex()
        if index not in self._built:
            self._built[index] = self._specs[index].build(self.services)
            self._pages[index].addWidget(self._built[index])
            self._built[index].show()
        return self._built[index]

    def tab_for_files(self) -> FileTab:
        """Show it, too."""
        self.tabs.setCurrentIndex([spec.takes_files for spec in self._specs].index(True))
        assert isinstance(self.tab, FileTab)
        return self.tab

    def exports(self) -> Exports:
        return {"export_picture": self._picture_spec, **self.tab.mode.exports()}

    def commands(self) -> Commands:
        tabs = range(len(self._specs))
        return {
            "open": lambda: self.tab_for_files().ask_to_open(),
            "paste": lambda: self._take_figure(QGuiApplication.clipboard().mimeData()),
            "copy": self._copy_picture,
            "quit": self.close,
            "present": self._toggle_presentation,
            "panels": self._toggle_panels,
            "reduced_motion": self._toggle_reduced_motion,
            "help": self._show_help,
            **{f"tab_{index + 1}": partial(self.tabs.setCurrentIndex, index) for index in tabs},
            **{name: partial(self._export, spec) for name, spec in self.exports().items()},
            **self.tab.commands(),
            **({"leave": self._toggle_presentation} if self.presenting else {}),
        }

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.services.notices.fit_into(self.width() - _ROOM_FOR_TITLES)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.setAccepted(self.menus.press(event))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        event.setAccepted(data.hasUrls() or data.hasImage() or data.hasText())

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._take_figure(event.mimeData())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            retranslate(self)
            self._name_tabs()
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_drop_work and any(tab.has_unsaved_work() for tab in self._built.values()):
            event.ignore()
            question = tr("A figure of yours is not saved. Quit anyway?")
            confirm(self, question, tr_noop("Quit without saving"), self._close_anyway)
            return
        settings, size = self.services.settings, self.normalGeometry().size()
        settings.set("width", size.width())
        settings.set("height", size.height())
        settings.set("maximised", self.isMaximized())
        self.services.shut_down()

    def _close_anyway(self) -> None:
        self._may_drop_work = True
        self.close()

    def _restore_size(self) -> None:
        settings, screen = self.services.settings, self.screen().availableSize()
        self.setMinimumSize(min(SMALLEST[0], screen.width()), min(SMALLEST[1], screen.height()))
        width = settings.get("width", range(320, screen.width() + 1), min(1280, screen.width()))
        height = settings.get("height", range(240, screen.height() + 1), min(800, screen.height()))
        self.resize(width, height)
        if settings.get("maximised", (False, True), False):
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _name_tabs(self) -> None:
        for index, spec in enumerate(self._specs):
            self.tabs.setTabText(index, tr(spec.title))
            self.tabs.setTabToolTip(index, f"Ctrl+{index + 1}")

    def _arrange(self) -> None:
        tab = self.tab
        self.services.settings.set("tab", self.tabs.currentIndex())
        self.menus.setHidden(self.presenting)
        self.tabs.tabBar().setHidden(self.presenting)
        tab.arrange(self.presenting, self.shows_panels)
        if not self.tabs.tabBar().hasFocus():
            tab.focus_stage()
        for name, ticked in (
            ("present", self.presenting),
            ("panels", self.shows_panels),
            ("reduced_motion", self.services.frames.reduced_motion),
        ):
            self.menus.items[name].setCheckable(True)
            self.menus.items[name].setChecked(ticked)

    def _toggle_presentation(self) -> None:
        self.presenting = not self.presenting
        if self.presenting:
            self._state_before_presenting = self.windowState()
        full_screen = Qt.WindowState.WindowFullScreen
        self.setWindowState(full_screen if self.presenting else self._state_before_presenting)
        self._arrange()

    def _toggle_panels(self) -> None:
        self.shows_panels = not self.shows_panels
        self._arrange()

    def _toggle_reduced_motion(self) -> None:
        frames = self.services.frames
        frames.reduced_motion = not frames.reduced_motion
        self.services.settings.set("reduced_motion", frames.reduced_motion)
        self._arrange()

    def _set_theme(self, name: str) -> None:
        self._theme = name
        self.services.settings.set("theme", name)
        use_theme(name)

    def _follow_system_theme(self) -> None:
        use_theme(self._theme)

    def _set_language(self, language: str) -> None:
        self.services.settings.set("language", language)
        self.services.notices.clear()
        use_language(language)

    def _show_help(self) -> None:
        from puzzlescope.shell.help import (
            show_help,  # reads package metadata, which is slow to import
        )

        show_help(self)

    def _picture_spec(self) -> ExportSpec:
        return picture_spec(self.tab.mode.picture_name(), self.tab.mode.picture(), current_theme())

    def _export(self, spec: Callable[[], ExportSpec]) -> None:
        ask_and_export(self, self.services, spec())

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(render(self.tab.mode.picture(), current_theme()))
        self.services.notices.mention(tr("The picture is on the clipboard."))

    def _take_figure(self, data: QMimeData | None) -> None:
        if source := data and _source_in(data):
            self.tab_for_files().open_source(source)
        else:
            self.services.notices.tell(tr("There is no picture, file or outline to take in."))


def _source_in(data: QMimeData) -> Path | bytes:
    """A local file, else a picture, else text. Web addresses are never followed."""
    for url in data.urls():
        if url.isLocalFile():
            return Path(url.toLocalFile())
    for kind in "image/svg+xml", "image/png", "image/jpeg":
        if data.hasFormat(kind):
            return bytes(data.data(kind).data())
    if data.hasImage():
        buffer = QBuffer()
        QImage(data.imageData()).save(buffer, "PNG", 90)  # type: ignore[call-overload]
        return bytes(buffer.data().data())
    return data.text().encode(errors="replace")
