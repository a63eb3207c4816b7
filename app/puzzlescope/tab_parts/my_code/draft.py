"""Keeps what is typed through a restart or a crash, and follows the file that it is from."""

import json
from bisect import bisect_left
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from urllib.parse import unquote
from zlib import crc32

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from puzzlescope.common.files import replacing
from puzzlescope.common.i18n import explain, tr, tr_noop
from puzzlescope.common.store import StoredFile
from puzzlescope.tab_parts.my_code.editor import Editor
from puzzlescope.tab_parts.services import Services
from puzzlescope.widgets.dialogs import confirm
from puzzlescope_core import PuzzleError
from puzzlescope_core.learner.source import read_program, source_bytes
from puzzlescope_core.versioned import FileFormat

_KEEP_AFTER_MS = 300
_SETTLE_MS = 100  # another editor may empty the file before it writes it
_LARGE_CUT = 80  # characters
_MOST_KEPT_BYTES = 4_000_000


@dataclass(frozen=True)
class _Code:
    """The text and its file are saved as one, so that two windows cannot mix them up."""

    text: str
    file: str = ""
    file_sum: str = ""
    """Of the file's text, when it was last read or written here."""


_FORMAT: FileFormat[_Code] = FileFormat("code", 1, _Code, lambda code: code)


class Draft(QObject):
    changed = Signal()
    """The text or the file is another."""
    replaced = Signal()
    """Another program has taken the place of the text."""

    def __init__(self, services: Services, puzzle: str, editor: Editor, skeleton: str) -> None:
        super().__init__(editor)
        self._services, self._puzzle, self._editor = services, puzzle, editor
        self.given = {skeleton}
        """Code that we or a lesson supplied, and that is not worth a place in the drawer."""
        self._stored = StoredFile[_Code](
            services.store,
            f"my-code/{puzzle}.json",
            _FORMAT,
            lambda code: json.dumps(_FORMAT.head | asdict(code)),
            lambda: _from_plain_copy(services, puzzle) or _Code(skeleton),
        )
        self._kept = self._stored.read()
        editor.setPlainText(self._kept.text)
        self._code = self._saved = replace(self._kept, text=editor.text)
        self._watcher = QFileSystemWatcher(self)
        self._unkept = QTimer(self, interval=_KEEP_AFTER_MS, singleShot=True)
        self._settling = QTimer(self, interval=_SETTLE_MS, singleShot=True)
        self._last_complaint = ""

        editor.textChanged.connect(self._take_edit)
        self._unkept.timeout.connect(self.keep)
        self._settling.timeout.connect(self.reload)
        self._watcher.fileChanged.connect(lambda: self._settling.start())
        self._watcher.directoryChanged.connect(lambda: self._settling.start())
        services.keepers.append(self.keep)
        services.on_closing.append(self._close)
        self.reload()

    @property
    def text(self) -> str:
        return self._code.text

    @property
    def path(self) -> Path | None:
        return Path(self._code.file) if self._code.file else None

    @property
    def differs_from_file(self) -> bool:
        return self.path is not None and _sum_of(self.text) != self._code.file_sum

    def start_from(self, text: str, path: Path | None = None) -> None:
        self._replace(text, path)
        self._editor.go_to_line(1)
        self.replaced.emit()

    def open(self, path: Path) -> None:
        if self._services.open_own_file(path):
            return
        try:
            text = read_program(path).source
        except PuzzleError as error:
            self._services.notices.tell(f"{path.name}: {explain(error)}")
        else:
            is_whole = path.suffix.lower() != ".ipynb" and "\ufffd" not in text
            self.start_from(text, path if is_whole else None)  # or Save would ruin the file

    def save(self, path: Path) -> None:
        """Ask first if the open file has been changed elsewhere."""
        if path.absolute() == self.path and self._is_changed_elsewhere(path):
            question = tr("{name} was changed elsewhere. Replace it?", name=path.name)
            window = self._services.notices.window()
            confirm(window, question, tr_noop("Replace"), lambda: self._write(path))
        else:
            self._write(path)

    def reload(self) -> None:
        """Take the file's text if it has changed. One that is gone leaves the text as it is."""
        if (path := self.path) is None:
            return
        self._watch(path)
        try:
            text = read_program(path).source
        except PuzzleError as error:
            if path.exists() and str(error) != self._last_complaint:
                words = tr("{name} was changed elsewhere, and is not reloaded.", name=path.name)
                self._services.notices.insist(f"{words} {explain(error)}")
                self._last_complaint = str(error)
            return
        self._last_complaint = ""
        if _sum_of(text) != self._code.file_sum:
            self._replace(text, None if "\ufffd" in text else path)
            words = tr("{name} was changed elsewhere, and is reloaded.", name=path.name)
            self._services.notices.mention(f"{words} {way_back()}")

    def keep(self) -> None:
        """Text that another window has saved meanwhile goes to the drawer."""
        code, known = self._code, self._kept

        def change(stored: _Code) -> _Code:
            if stored.text not in (known.text, code.text):
                self._put_in_drawer(stored)
            return code

        if code != self._saved:
            self._kept = self._saved = self._stored.change(change)

    def _is_changed_elsewhere(self, path: Path) -> bool:
        try:
            return _sum_of(read_program(path).source) != self._code.file_sum
        except PuzzleError:
            return path.exists()

    def _write(self, path: Path) -> None:
        try:
            data = source_bytes(self.text)
            if path.absolute() != self.path or self._is_changed_elsewhere(path):
                self._put_in_drawer(_Code(_whatever_is_in(path), str(path)))
            with replacing(path) as file:
                file.write(data)
        except PuzzleError as error:
            self._services.notices.tell(f"{path.name}: {explain(error)}")
        else:
            self._link(path, self.text)
            self._services.notices.mention(tr("Saved {path}", path=path))

    def _put_in_drawer(self, code: _Code) -> None:
        if code.text.strip() and code.text not in self.given:
            self._services.drawer.put(self._puzzle, Path(code.file).name, code.text)

    def _close(self) -> None:
        """An editor that was never shown is no child of the window, and may outlive it."""
        self._stop_watching()
        self._settling.stop()
        self._unkept.stop()

    def _replace(self, text: str, path: Path | None) -> None:
        if text != self.text:
            self._put_in_drawer(self._code)
        self._editor.replace_text(text)
        self._link(path, text)

    def _take_edit(self) -> None:
        if (text := self._editor.text) != self.text:  # new colours count as a change too
            if _length_cut(self.text, text) >= _LARGE_CUT:
                self._put_in_drawer(self._code)
            self._code = replace(self._code, text=text)
            if not self._unkept.isActive():
                self._unkept.start()
            self.changed.emit()

    def _link(self, path: Path | None, file_text: str) -> None:
        self._code = _Code(self.text, str(path.absolute()) if path else "", _sum_of(file_text))
        self.keep()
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


def way_back() -> str:
    return tr("File → Bring back has the code that was here.")


def _from_plain_copy(services: Services, puzzle: str) -> _Code | None:
    """Migrate the plain copy that came before format 1. Its file was named in the settings.

    Two windows could mix those up, so the file is taken only if the copy is that file's text.
    """
    try:
        text = (
            (services.store.folder / f"my-code/{puzzle}.py").read_bytes().decode(errors="replace")
        )
    except OSError:
        return None
    file, file_sum = (services.settings.text(f"{puzzle}/code_{key}") for key in ("file", "sum"))
    return _Code(text, unquote(file), file_sum) if file_sum == _sum_of(text) else _Code(text)


def _whatever_is_in(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return file.read(_MOST_KEPT_BYTES).decode(errors="backslashreplace")
    except OSError:
        return ""


def _length_cut(old: str, new: str) -> int:
    """Return how much of the old text one edit has taken out."""
    head = _length_shared(old, new)
    return len(old) - head - _length_shared(old[head:][::-1], new[head:][::-1])


def _length_shared(one: str, other: str) -> int:
    """Return how many characters they begin with alike. Halving is quick on a long text too."""
    lengths = range(1, min(len(one), len(other)) + 1)
    return bisect_left(lengths, True, key=lambda length: one[:length] != other[:length])


def _sum_of(text: str) -> str:
    return str(crc32(text.encode(errors="replace")))
