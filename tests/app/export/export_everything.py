"""Exports in every format before the first paint, and prints each Qt enum made off the main thread.

It needs a process of its own, since an enum is made only once.
"""

import enum
import sys
import threading
from pathlib import Path

make, made_elsewhere = enum.EnumType.__new__, []


def watched(*arguments, **options):
    made = make(*arguments, **options)
    if threading.current_thread() is not threading.main_thread():
        made_elsewhere.append(made)
    return made


def main(folder):
    from PySide6.QtWidgets import QApplication

    from puzzlescope.export.pictures import make_painting_types
    from puzzlescope.playback.frames import FrameClock
    from puzzlescope.shell.tabs import TABS
    from puzzlescope.shell.window import MainWindow
    from puzzlescope.tab_parts.services import Services

    app = QApplication([])
    window = MainWindow(Services(folder, folder, FrameClock()), TABS)
    specs = [make_spec() for make_spec in window.exports().values()]
    session = window.tab_for_files().watch.session
    session.toggle_finishing()
    while session.is_finishing:
        app.processEvents()
    specs += [make_spec() for make_spec in window.exports().values()]
    make_painting_types()
    enum.EnumType.__new__ = watched
    for spec in specs:
        for suffix in spec.formats:
            work = spec.save(folder / f"file.{suffix}", spec.items[:1])
            thread = threading.Thread(target=list, args=[work])
            thread.start()
            thread.join()
    window.services.shut_down()
    for made in made_elsewhere:
        if made.__module__.startswith("PySide6"):
            print(made)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
