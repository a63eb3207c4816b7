"""Every command of the window, by menu, with its keys. The menus and the help are made of this."""

from typing import NamedTuple

from puzzlescope.common.i18n import tr_noop
from puzzlescope.shell.tabs import TABS


class Item(NamedTuple):
    name: str
    text: str
    keys: tuple[str, ...] = ()


SEPARATOR = Item("", "")

MENUS = {
    tr_noop("&File"): (
        Item("open", tr_noop("Open a figure…"), ("Ctrl+O",)),
        Item("save", tr_noop("Save the figure…"), ("Ctrl+S",)),
        SEPARATOR,
        Item("export_picture", tr_noop("Export the picture…"), ("Ctrl+E",)),
        Item("export_film", tr_noop("Export an animation…")),
        Item("export_moves", tr_noop("Export the moves…")),
        Item("export_layouts", tr_noop("Export the layouts…")),
        Item("export_worksheet", tr_noop("Export a worksheet…")),
        SEPARATOR,
        Item("quit", tr_noop("Quit"), ("Ctrl+Q",)),
    ),
    tr_noop("&Edit"): (
        Item("undo", tr_noop("Undo"), ("Ctrl+Z",)),
        Item("redo", tr_noop("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
        Item("hint", tr_noop("Hint"), ("H",)),
        Item("solve", tr_noop("Solve from here"), ("Ctrl+Return",)),
        SEPARATOR,
        Item("copy", tr_noop("Copy the picture"), ("Ctrl+Shift+C", "Ctrl+C")),
        Item("paste", tr_noop("Paste a figure"), ("Ctrl+V",)),
    ),
    tr_noop("&Playback"): (
        Item("play", tr_noop("Play or pause"), ("Space",)),
        Item("back", tr_noop("Step back"), ("Left",)),
        Item("forward", tr_noop("Step forward"), ("Right",)),
        Item("step_over", tr_noop("Step over"), ("O",)),
        Item("next_layout", tr_noop("Next layout"), ("L",)),
        Item("restart", tr_noop("Restart"), ("Home",)),
        Item("end", tr_noop("Finish now"), ("End",)),
        SEPARATOR,
        Item("faster", tr_noop("Faster"), ("+", "=")),
        Item("slower", tr_noop("Slower"), ("-",)),
    ),
    tr_noop("&View"): (
        *(Item(f"tab_{n}", tab.title, (f"Ctrl+{n}",)) for n, tab in enumerate(TABS, 1)),
        SEPARATOR,
        Item("present", tr_noop("Presentation"), ("F11", "F5")),
        Item("leave", tr_noop("Go back"), ("Esc",)),
        Item("panels", tr_noop("Side panels"), ("F9",)),
        Item("reduced_motion", tr_noop("Reduce motion")),
        SEPARATOR,
    ),
    tr_noop("&Help"): (Item("help", tr_noop("Puzzles and keys"), ("F1",)),),
}
