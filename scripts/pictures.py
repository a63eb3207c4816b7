"""Makes the README's pictures: a film by the command line, and screenshots of the real window."""

import tempfile
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from PySide6.QtWidgets import QApplication

from puzzlescope.cli import main
from puzzlescope.hanoi.tab import HanoiTab
from puzzlescope.playback.frames import FrameClock
from puzzlescope.shell.tabs import TABS
from puzzlescope.shell.window import MainWindow
from puzzlescope.tab_parts.services import Services
from puzzlescope.tab_parts.watch_mode import Own, WatchMode
from puzzlescope.tangram.tab import TangramTab
from puzzlescope_core.hanoi import Method
from puzzlescope_core.tangram import layouts
from puzzlescope_core.tangram.model.pose import pose_of

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"

_STOP = 7
_FAULTY = """\
def hanoi(n, source, target, via):
    if n == 0:
        return
    hanoi(n - 1, source, via, target)
    print(f"{source} -> {target}")
    hanoi(n - 1, via, source, target)

hanoi(3, "A", "C", "B")
"""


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


def shoot_a_game(window: MainWindow, tab: TangramTab) -> None:
    tab.open_built_in("cat")
    tab.set_mode(tab.trying)
    game = tab.trying.game
    for placement in next(layouts(tab.figure))[:4]:
        free = (slot for slot, pose in enumerate(game.slots) if not pose)
        slot = next(slot for slot in free if game.pieces.stock[slot] is placement.piece)
        game.put(slot, pose_of(tab.figure, placement))
    tab.trying.stage.selected = slot
    shoot_at_rest(window, "play")


def shoot_at_rest(window: MainWindow, name: str) -> None:
    at_rest = monotonic() + 1.5
    wait_until(lambda: monotonic() > at_rest)
    window.grab().save(str(FOLDER / f"{name}.png"))


def shoot_a_fault(window: MainWindow, tab: HanoiTab) -> None:
    tab.discs.box.setValue(3)
    tab.watch.method.choose(Own.MY_CODE)
    mine = tab.my_code
    mine.source = _FAULTY
    mine.wide_tree.setChecked(True)
    mine.run()
    wait_until(lambda: mine.verdict)
    mine.player.seek(mine.player.extent)
    shoot_at_rest(window, "my-code")
    tab.watch.method.choose(Method.RECURSIVE)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    QApplication([]).setStyle("Fusion")
    main(["tangram", "duck", "--count", "--out", str(FOLDER / "search.gif")])
    with tempfile.TemporaryDirectory() as scratch:
        services = Services(Path(scratch), Path(scratch), FrameClock())
        services.settings.set("lesson/offered", True)
        window = MainWindow(services, TABS)
        window.resize(1280, 800)
        window.show()
        hanoi = window.tab
        assert isinstance(hanoi, HanoiTab)
        shoot_a_fault(window, hanoi)
        hanoi.discs.box.setValue(5)
        hanoi.watch.wide_tree.setChecked(True)
        hanoi.watch.player.seek(19)
        shoot(window, "hanoi", 0.45)

        window.appearance.set_theme("dark")
        tangram = window.tab_for_files()
        assert isinstance(tangram, TangramTab)
        tangram.open_built_in("arrow")
        tangram.watch.wide_tree.setChecked(True)
        tangram.watch.player.rush(
            lambda step: step.found > 8 and len(step.board.placements) == 4 and not step.next_choice
        )
        shoot(window, "tangram", 0.8)

        window.appearance.set_theme("light")
        shoot_a_game(window, tangram)
        window.take_lesson("backtracking")
        window.classroom.course.go_to(_STOP)
        tangram.watch.player.rush(lambda step: step.number == 14)
        shoot_at_rest(window, "lesson")
        window.close()
