"""Keeps what is typed through a restart or a crash, and follows the file that it is from."""

from contextlib import suppress
from pathlib import Path
from urllib.parse import quote, unquote
from zlib import crc32

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from puzzlescope.common.files import replacing
from puzzlescope.common.i18n import explain, tr
from puzzlescope.tab.my_code.editor import Editor
from puzzlescope.tab.services import Services
from puzzlescope_core import PuzzleError
from puzzlescope_core.learner import read_program

_KEEP_AFTER_MS = 300
_SETTLE_MS = 100  # another editor may empty the file before it writes it


class Draft(QObject):
    changed = Signal()
    """The text or the file is another."""
    replaced = Signal()
    """Another program has taken the place of the text."""

    def __init__(self, services: Services, puzzle: str, editor: Editor, skeleton: str) -> None:
        super().__init__(editor)
        self._services, self._puzzle, self._editor = services, puzzle, editor
        self._copy = services.data_folder / "my-code" / f"{puzzle}.py"
        self._has_warned = False
        self._watcher = QFileSystemWatcher(self)
        self._unkept = QTimer(self, interval=_KEEP_AFTER_MS, singleShot=True)
        self._settling = QTimer(self, interval=_SETTLE_MS, singleShot=True)
        try:
            editor.setPlainText(self._copy.read_bytes().decode(errors="replace"))
        except OSError:
            editor.setPlainText(skeleton)
        self.text = self._kept = editor.text
        name = unquote(services.settings.text(f"{puzzle}/code_file"))
        self.path = Path(name) if name else None
        self._file_sum = services.settings.text(f"{puzzle}/code_sum")
        """Of the file's text, when it was last read or written here."""

        editor.textChanged.connect(self._take_edit)
        self._unkept.timeout.connect(self.keep)
        self._settling.timeout.connect(self.reload)
        self._watcher.fileChanged.connect(lambda: self._settling.start())
        self._watcher.directoryChanged.connect(lambda: self._settling.start())
        services.on_closing.append(self._close)
        self.reload()

    @property
    def differs_from_file(self) -> bool:
        return self.path is not None and _sum_of(self.text) != self._file_sum

    def start_from(self, text: str) -> None:
        self._link(None, "")
        self._replace(text)

    def set_aside(self) -> Path | None:
        """Copy the code to a file of its own, unless none was ever typed or a file has it."""
        self.keep()
        if not self._copy.exists() or (self.path and not self.differs_from_file):
            return None
        path = self._copy.with_stem(f"{self._puzzle}-{_sum_of(self.text)}")
        with replacing(path) as file:
            file.write(self.text.encode(errors="replace"))
        return path

    def open(self, path: Path) -> None:
        if self._services.open_own_file(path):
            return
        try:
            text = read_program(path).source
        except PuzzleError as error:
            self._services.notices.tell(f"{path.name}: {explain(error)}")
        else:
            self._link(
                None if path.suffix.lower() == ".ipynb" else path, text
            )  # Save would ruin it
            self._replace(text)

    def save(self, path: Path) -> None:
        try:
            with replacing(path) as file:
                file.write(self.text.encode(errors="replace"))
        except PuzzleError as error:
            self._services.notices.tell(f"{path.name}: {explain(error)}")
        else:
            self._link(path, self.text)
            self._services.notices.mention(tr("Saved {path}", path=path))

    def reload(self) -> None:
        """Take the file's text if it has changed. One that is gone leaves the text as it is."""
        if self.path:
            self._watch(self.path)
            with suppress(PuzzleError):
                if _sum_of(text := read_program(self.path).source) != self._file_sum:
                    self._link(self.path, text)
                    self._editor.replace_text(text)
                    words = tr(
                        "{name} was changed elsewhere, and is reloaded. Undo takes that back.",
                        name=self.path.name,
                    )
                    self._services.notices.mention(words)

    def keep(self) -> None:
        if self.text == self._kept:
            return
        self._kept = self.text
        try:
            with replacing(self._copy, make_folder=True) as file:
                file.write(self.text.encode(errors="replace"))
        except PuzzleError as error:
            if not self._has_warned:
                self._has_warned = True
                words = tr(
                    "Your code lasts only until the window closes. {why}", why=explain(error)
                )
                self._services.notices.tell(words)

    def _close(self) -> None:
        """An editor that was never shown is no child of the window, and may outlive it."""
        self.keep()
        self._stop_watching()
        self._settling.stop()

    def _replace(self, text: str) -> None:
        self._editor.replace_text(text)
        self._editor.go_to_line(1)
        self.replaced.emit()

    def _take_edit(self) -> None:
        if (text := self._editor.text) != self.text:  # new colours count as a change too
            self.text = text
            if not self._unkept.isActive():
                self._unkept.start()
            self.changed.emit()

    def _link(self, path: Path | None, text: str) -> None:
        self.path, self._file_sum = path and path.absolute(), _sum_of(text)
        settings = self._services.settings
        settings.set(f"{self._puzzle}/code_file", quote(str(self.path or ""), errors="replace"))
        settings.set(f"{self._puzzle}/code_sum", self._file_sum)
        settings.save()
        self._stop_watching()
        if self.path:
            self._services.folder = self.path.parent
            self._watch(self.path)
        self.changed.emit()

    def _watch(self, path: Path) -> None:
        """The folder too, since most editors save by putting a new file in the old one's place."""
        watched = self._watcher.files() + self._watcher.directories()
        for one in path, path.parent:
            if str(one) not in watched and one.exists():
                self._watcher.addPath(str(one))

    def _stop_watching(self) -> None:
        if watched := self._watcher.files() + self._watcher.directories():
            self._watcher.removePaths(watched)


def _sum_of(text: str) -> str:
    return str(crc32(text.encode(errors="replace")))
