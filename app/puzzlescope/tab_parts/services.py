"""What the window lends to its tabs."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from PySide6.QtWidgets import QWidget

from puzzlescope.common.drawer import Drawer
from puzzlescope.common.i18n import explain
from puzzlescope.common.progress import PlayerProgress
from puzzlescope.common.settings import Settings
from puzzlescope.common.store import Store
from puzzlescope.playback.frames import FrameClock
from puzzlescope.playback.solver_thread import SolverThread
from puzzlescope.widgets.notice import Notices


class Services:
    def __init__(self, settings_folder: Path, data_folder: Path, frames: FrameClock) -> None:
        self.settings = Settings(settings_folder / "settings.ini")
        self.data_folder = data_folder
        self.folder = Path()
        """Where the user last opened or exported a file."""
        self.frames = frames
        self.keepers: list[Callable[[], object]] = []
        self.on_closing: list[Callable[[], object]] = []
        self.after_lesson: list[Callable[[], object]] = []
        self.lesson_strip: QWidget | None = None
        """A dialog that a stop asks about must leave it in view."""
        self.open_own_file: Callable[[Path | bytes], bool] = lambda _: False
        """Opens a lesson or a state, wherever it was picked or dropped. False if it is neither."""
        self.notices = Notices()
        self.store = Store(data_folder, self.notices.insist)
        self.drawer = Drawer(self.store)
        self.progress = PlayerProgress(self.store, self._last_player())
        self.progress.changed.connect(self._remember_player)
        self.solver = SolverThread(frames)
        # Decoding or encoding a large picture cannot be sliced, and must not hold up playback.
        self.files = SolverThread(frames)
        self.solver.failed.connect(lambda error: self.notices.tell(explain(error)))

    def do_file_work(
        self, name: str, doing: str, work: Iterator[float | None], on_done: Callable[[Any], object]
    ) -> None:
        """Run an import or an export under a strip with its progress and a Cancel button."""

        def cancel() -> None:
            self.files.cancel(run)
            strip.dismiss()

        def succeed(result: object) -> None:
            strip.dismiss()
            on_done(result)

        def fail(error: Exception) -> None:
            strip.dismiss()
            self.notices.tell(f"{name}: {explain(error)}")

        strip = self.notices.begin(doing, cancel)
        run = self.files.submit(work, lambda shares: strip.show_progress(shares[-1]), succeed, fail)

    def _last_player(self) -> str:
        return unquote(self.settings.text("player"))

    def _remember_player(self) -> None:
        self.settings.set("player", quote(self.progress.player, errors="replace"))

    def keep_work(self) -> bool:
        """Write what is still only on screen, and say whether all work is on disk."""
        for keep in self.keepers:
            keep()
        return self.store.catch_up()

    def shut_down(self) -> None:
        self.keep_work()
        self.keepers.clear()
        while self.on_closing:
            self.on_closing.pop()()
        self.frames.stop()
        self.solver.shut_down()
        self.files.shut_down()
        self.settings.save()
