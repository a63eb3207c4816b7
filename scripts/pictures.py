"""Makes the README's pictures: a film by the command line, and screenshots of the real window."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QApplication

from puzzlescope.cli import main
from puzzlescope.common.theme import use_theme
from puzzlescope.hanoi.tab import HanoiTab
from puzzlescope.playback.frames import FrameClock
from puzzlescope.shell.tabs import TABS
from puzzlescope.shell.window import MainWindow
from puzzlescope.tab.services import Services
from puzzlescope.tab.watch_mode import WatchMode
from puzzlescope.tangram.tab import TangramTab

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"


def wait_until(condition: Callable[[], object]) -> None:
    while not condition():
        QApplication.processEvents()


def shoot(window: MainWindow, name: str, progress: float) -> None:
    """Play on until the next step is that far along."""
    assert isinstance(window.tab.mode, WatchMode)
    player = window.tab.mode.player
    wait_until(lambda: player.is_settled and window.services.solver.is_idle)
    player.play(rate=0.5)
    wait_until(lambda: progress < player.moment.progress < 1)
    window.grab().save(str(FOLDER / f"{name}.png"))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    QApplication([]).setStyle("Fusion")
    main(["tangram", "duck", "--count", "--out", str(FOLDER / "search.gif")])
    with tempfile.TemporaryDirectory() as scratch:
        window = MainWindow(Services(Path(scratch), Path(scratch), FrameClock()), TABS)
        window.resize(1280, 800)
        window.show()
        hanoi = window.tab
        assert isinstance(hanoi, HanoiTab)
        hanoi.discs.box.setValue(7)
        hanoi.watch.player.seek(43)
        shoot(window, "hanoi", 0.45)

        use_theme("dark")
        tangram = window.tab_for_files()
        assert isinstance(tangram, TangramTab)
        tangram.open_built_in("arrow")
        tangram.watch.pages.show_page("Tree")
        tangram.watch.player.rush(
            lambda step: step.found > 8 and len(step.board.placements) == 4 and not step.next_choice
        )
        shoot(window, "tangram", 0.6)
        window.close()
