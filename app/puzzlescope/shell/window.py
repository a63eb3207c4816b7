"""The main window: a tab for each puzzle, and whatever concerns them all."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QSize, Qt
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

from puzzlescope.common.drawer import ANSWERS, LESSON, Replaced
from puzzlescope.common.i18n import LANGUAGES, tr, tr_noop, use_language
from puzzlescope.common.theme import current_theme, text_zoom
from puzzlescope.export.pictures import picture_spec, render
from puzzlescope.export.spec import ExportSpec
from puzzlescope.narration.extras import Extra
from puzzlescope.shell.appearance import SMALLEST, THEMES, Appearance
from puzzlescope.shell.last_states import LastStates
from puzzlescope.shell.menus import Menus
from puzzlescope.shell.offer import Offer
from puzzlescope.shell.own_files import is_lesson_or_state
from puzzlescope.shell.presentation import Presentation
from puzzlescope.shell.tabs import TabSpec, still_of
from puzzlescope.tab_parts.mode import Commands, Exports
from puzzlescope.tab_parts.puzzle_tab import FileTab, PuzzleTab
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import WatchMode
from puzzlescope.widgets.accessibility import serve_screen_readers
from puzzlescope.widgets.captions import caption, retranslate
from puzzlescope.widgets.controls import column, panel
from puzzlescope.widgets.dialogs import ask_file_to_open, confirm, room_on_screen
from puzzlescope_assets import ICONS, LESSON_NAMES
from puzzlescope_core.deferred import deferred
from puzzlescope_core.state import MY_CODE, State

if TYPE_CHECKING:
    import puzzlescope.lessons.classroom as lessons_classroom
    import puzzlescope.shell.dialogs as dialogs
else:
    dialogs = deferred("puzzlescope.shell.dialogs")
    lessons_classroom = deferred("puzzlescope.lessons.classroom")


_COMMANDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_ROOM_FOR_TITLES = 260
_INCLUDES = tuple(f"include/{extra}" for extra in Extra)
_LANGUAGES = {"system": tr_noop("Follow the system"), **LANGUAGES}


class MainWindow(QMainWindow):
    def __init__(self, services: Services, specs: Sequence[TabSpec]) -> None:
        super().__init__()
        self.services, self._specs = services, specs
        settings = services.settings
        serve_screen_readers()
        self._classroom: lessons_classroom.Classroom | None = None
        self._restore_size()
        self.appearance = Appearance(self, services)
        self.appearance.apply()
        language = settings.get("language", _LANGUAGES, "system")
        use_language(language)
        self._built: dict[int, PuzzleTab] = {}
        self._may_drop_work = False
        self._last_states = LastStates(services.data_folder)
        services.open_own_file = self._open_own_file
        services.on_closing.append(self._keep_states)

        self.menus = Menus(self.commands, self._ticked)
        self.presentation = Presentation(self, self.menus.press)
        self.presentation.toggled.connect(self._arrange)
        self.presentation.controls_wanted.connect(lambda wanted: self.tab.wake(wanted))
        self.menus.add_choice(
            tr_noop("Theme"), THEMES, self.appearance.theme, self.appearance.set_theme
        )
        self.menus.add_choice(tr_noop("Language"), _LANGUAGES, language, self._set_language)
        self.setMenuBar(self.menus)
        self.tabs = QTabWidget()
        caption(self.tabs.tabBar(), accessibleName=tr_noop("Puzzles")).setObjectName("puzzles")
        self.tabs.tabBar().setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._pages = [column() for _ in specs]
        for page in self._pages:
            self.tabs.addTab(panel(page), "")
        self._name_tabs()
        self.offer = None if settings.is_on("lesson/offered") else Offer(self.take_lesson)
        if self.offer:
            self.tabs.setCornerWidget(self.offer)
            settings.set("lesson/offered", True)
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

        self.shows_panels = self._last_states.shows_panels
        services.frames.reduced_motion = settings.is_on("reduced_motion")
        self.tabs.setCurrentIndex(settings.get("tab", range(len(specs)), 0))
        self._arrange()
        self.tabs.currentChanged.connect(self._arrange)
        if any(
            path.stem.split(".")[0] == "open" for path in services.data_folder.glob("lessons/*")
        ):
            self.classroom.course.resume()

    @property
    def tab(self) -> PuzzleTab:
        """A tab is imported and built when it is first shown, which keeps the launch quick."""
        index = self.tabs.currentIndex()
        if index not in self._built:
            self._built[index] = self._specs[index].build(self.services)
            self._pages[index].addWidget(self._built[index])
            self._built[index].show()
            self._last_states.resume(self._built[index])
        return self._built[index]

    @property
    def classroom(self) -> "lessons_classroom.Classroom":
        """Like a tab, it is imported and built only when it is first needed."""
        if self._classroom is None:
            self._classroom = lessons_classroom.Classroom(self, self, still_of)
            self._classroom.course.moved.connect(self._arrange)
        return self._classroom

    def state(self) -> State:
        return replace(self.tab.state(), panels=self.shows_panels)

    def restore(self, state: State, given_code: Collection[str] = ()) -> None:
        """`given_code` is a lesson's own, which the learner does not need kept."""
        self.show_tab(state.tab)
        self.shows_panels, tab = state.panels, self.tab
        self._arrange()
        replaces_code = False
        if state.code is not None:
            tab.draft.given.update(given_code)
            replaces_code = tab.draft.text not in (state.code, *tab.draft.given)
        tab.restore(state)
        if replaces_code and not given_code:
            self.services.notices.mention(tr("File → Bring back has the code that was here."))

    def replaced_work(self) -> list[Replaced]:
        return [*self.services.drawer.items(), *self.classroom.course.shelf.answers_of_nobody()]

    def bring_back(self, item: Replaced) -> None:
        if item.kind in (LESSON, ANSWERS):
            self.classroom.actions.bring_back(item.text)
        else:
            self.show_tab(item.kind)
            self.restore(replace(self.state(), mode="watch", method=MY_CODE, code=item.text))

    def show_tab(self, key: str) -> None:
        self.tabs.setCurrentIndex([spec.key for spec in self._specs].index(key))

    def take_lesson(self, name: str) -> None:
        self.classroom.actions.open_built_in(name)

    def open_source(self, source: Path | bytes) -> None:
        if not self._open_own_file(source):
            self.tab_for_files().open_source(source)

    def tab_for_files(self) -> FileTab:
        """Show it, too."""
        self.tabs.setCurrentIndex([bool(spec.suffixes) for spec in self._specs].index(True))
        assert isinstance(self.tab, FileTab)
        return self.tab

    def exports(self) -> Exports:
        return {"export_picture": self._picture_spec, **self.tab.mode.exports()}

    def commands(self) -> Commands:
        tabs = range(len(self._specs))
        return {
            "open": self._ask_to_open,
            "save": lambda: self.classroom.actions.save_state(),
            "save_state": lambda: self.classroom.actions.save_state(),
            "bring_back": lambda: dialogs.BringBackDialog(
                self, self.replaced_work(), self.bring_back
            ),
            "mark_class": lambda: self.classroom.actions.mark_class(
                {spec.key: spec.title for spec in self._specs}
            ),
            "add_stop": lambda: self.classroom.actions.add_stop(),
            **{f"lesson_{name}": partial(self.take_lesson, name) for name in LESSON_NAMES},
            **(self._classroom.commands() if self._classroom else {}),
            "paste": lambda: self._take_figure(QGuiApplication.clipboard().mimeData()),
            "copy": self._copy_picture,
            "print": lambda: dialogs.print_picture(self, self.services, self.tab.mode),
            "reset_progress": self._ask_and_reset_progress,
            "quit": self.close,
            "present": self.presentation.toggle,
            "panels": self._toggle_panels,
            "larger": lambda: self.appearance.resize_text(1),
            "smaller": lambda: self.appearance.resize_text(-1),
            "usual_size": lambda: self.appearance.resize_text(None),
            "reduced_motion": partial(self._toggle_setting, "reduced_motion"),
            "help": lambda: dialogs.show_help(self),
            **{f"tab_{index + 1}": partial(self.tabs.setCurrentIndex, index) for index in tabs},
            "export": self._export,
            **({"leave": self._leave_presentation} if self.presentation.is_on else {}),
            **self.tab.commands(),
        }

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.appearance.apply()
        if self._classroom:
            self._classroom.strip.fit()
        self.services.notices.fit_into(self.width() - round(_ROOM_FOR_TITLES * text_zoom()))

    def focusNextPrevChild(self, onward: bool) -> bool:
        self.tab.order_focus()
        return super().focusNextPrevChild(onward)

    def event(self, event: QEvent) -> bool:
        """macOS's own menus would take plain keys away from whatever has the focus."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            event.setAccepted(not event.modifiers() & _COMMANDING)
            return event.isAccepted()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_answer = self._classroom is not None and self._classroom.press(event)
        event.setAccepted(is_answer or self.menus.press(event))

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
        if not self._may_drop_work and (question := self._question_before_quitting()):
            event.ignore()
            confirm(self, question, tr_noop("Quit without saving"), self._close_anyway)
            return
        settings, size = self.services.settings, self.normalGeometry().size()
        settings.set("width", size.width())
        settings.set("height", size.height())
        settings.set("maximised", self.isMaximized())
        self.services.shut_down()

    def _question_before_quitting(self) -> str:
        if not self.services.keep_work():
            return tr("Some of your work could not be saved, and would be lost. Quit anyway?")
        if any(tab.has_unsaved_work() for tab in self._built.values()):
            return tr("A figure of yours is not saved. Quit anyway?")
        return ""

    def _close_anyway(self) -> None:
        self._may_drop_work = True
        self.close()

    def _restore_size(self) -> None:
        settings, screen = self.services.settings, self.screen().availableSize()
        self.setMinimumSize(QSize(*SMALLEST).boundedTo(screen))
        width = settings.get("width", range(320, screen.width() + 1), 1280)
        height = settings.get("height", range(240, screen.height() + 1), 800)
        self.resize(QSize(width, height).boundedTo(room_on_screen(self)))
        if settings.is_on("maximised"):
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _name_tabs(self) -> None:
        for index, spec in enumerate(self._specs):
            self.tabs.setTabText(index, tr(spec.title))
            self.tabs.setTabToolTip(index, f"Ctrl+{index + 1}")

    def _arrange(self) -> None:
        tab = self.tab
        self.services.settings.set("tab", self.tabs.currentIndex())
        presenting = self.presentation.is_on
        self.menus.setHidden(presenting)
        self.tabs.tabBar().setHidden(presenting)
        self.appearance.set_presenting(presenting)
        tab.arrange(presenting, self.shows_panels)
        if self._classroom:
            self._classroom.arrange()
        if self.offer:
            self.offer.setHidden(presenting or self._classroom is not None)
        if not self.tabs.tabBar().hasFocus():
            tab.focus_stage()

    def _keep_states(self) -> None:
        self._last_states.keep([tab.state() for tab in self._built.values()], self.shows_panels)

    def _ask_to_open(self) -> None:
        suffixes = (suffix for spec in self._specs for suffix in spec.suffixes)
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes)
        filters = [f"{tr('Figures, lessons and states')} ({patterns})", f"{tr('All files')} (*)"]
        ask_file_to_open(self, tr("Open"), filters, self.services.folder, self.open_source)

    def _open_own_file(self, source: Path | bytes) -> bool:
        if not is_lesson_or_state(source):
            return False
        if isinstance(source, Path):
            self.services.folder = source.parent
        self.classroom.actions.open_file(source)
        return True

    def _ticked(self) -> set[str]:
        own = {"present": self.presentation.is_on, "panels": self.shows_panels}
        own |= {name: self.services.settings.is_on(name) for name in (*_INCLUDES, "reduced_motion")}
        return {name for name, on in own.items() if on} | self.tab.mode.ticked()

    def _leave_presentation(self) -> None:
        """From a control, the first Esc only goes back to the stage."""
        if self.tab.mode.stage.hasFocus():
            self.presentation.toggle()
        else:
            self.tab.focus_stage()
            self.tab.wake(False)

    def _toggle_panels(self) -> None:
        self.shows_panels = not self.shows_panels
        self._arrange()

    def _toggle_setting(self, name: str) -> None:
        settings = self.services.settings
        settings.set(name, not settings.is_on(name))
        self.services.frames.reduced_motion = settings.is_on("reduced_motion")

    def _set_language(self, language: str) -> None:
        self.services.settings.set("language", language)
        self.services.notices.clear()
        use_language(language)

    def _picture_spec(self) -> ExportSpec:
        return picture_spec(self.tab.mode.picture_name(), self.tab.mode.picture(), current_theme())

    def _export(self) -> None:
        commands = self.commands()
        if isinstance(mode := self.tab.mode, WatchMode):
            mode.player.pause()  # so that the preview is of what will be written
            commands |= {name: partial(self._toggle_setting, name) for name in _INCLUDES}
        dialogs.ExportDialog(self, self.services, self.exports(), commands, self._ticked())

    def _ask_and_reset_progress(self) -> None:
        question = tr("Forget this player's solved figures, best counts and unfinished boards?")
        confirm(self, question, tr_noop("Reset"), self.services.progress.reset)

    def _copy_picture(self) -> None:
        QGuiApplication.clipboard().setImage(render(self.tab.mode.picture(), current_theme()))
        self.services.notices.mention(tr("The picture is on the clipboard."))

    def _take_figure(self, data: QMimeData | None) -> None:
        if source := data and _source_in(data):
            self.open_source(source)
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
