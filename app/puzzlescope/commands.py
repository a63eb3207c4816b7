"""Every command of the window, by menu, with its keys. The menus and the help are made of this."""

from typing import NamedTuple

from puzzlescope.i18n import later


class Item(NamedTuple):
    name: str
    text: str
    keys: tuple[str, ...] = ()


SEPARATOR = Item("", "")

MENUS = {
    later("&File"): (
        Item("open", later("Open a figure…"), ("Ctrl+O",)),
        Item("save", later("Save the figure…"), ("Ctrl+S",)),
        SEPARATOR,
        Item("export_picture", later("Export the picture…"), ("Ctrl+E",)),
        Item("export_film", later("Export an animation…")),
        Item("export_moves", later("Export the moves…")),
        Item("export_layouts", later("Export the layouts…")),
        Item("export_worksheet", later("Export a worksheet…")),
        SEPARATOR,
        Item("quit", later("Quit"), ("Ctrl+Q",)),
    ),
    later("&Edit"): (
        Item("undo", later("Undo"), ("Ctrl+Z",)),
        Item("redo", later("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
        Item("hint", later("Hint"), ("H",)),
        Item("solve", later("Solve from here"), ("Ctrl+Return",)),
        SEPARATOR,
        Item("copy", later("Copy the picture"), ("Ctrl+Shift+C", "Ctrl+C")),
        Item("paste", later("Paste a figure"), ("Ctrl+V",)),
    ),
    later("&Playback"): (
        Item("play", later("Play or pause"), ("Space",)),
        Item("back", later("Step back"), ("Left",)),
        Item("forward", later("Step forward"), ("Right",)),
        Item("step_over", later("Step over"), ("O",)),
        Item("next_layout", later("Next layout"), ("L",)),
        Item("restart", later("Restart"), ("Home",)),
        Item("end", later("Finish now"), ("End",)),
        SEPARATOR,
        Item("faster", later("Faster"), ("+", "=")),
        Item("slower", later("Slower"), ("-",)),
    ),
    later("&View"): (
        Item("hanoi", later("Tower of Hanoi"), ("Ctrl+1",)),
        Item("tangram", later("Tangram"), ("Ctrl+2",)),
        SEPARATOR,
        Item("present", later("Presentation"), ("F11", "F5")),
        Item("leave", later("Go back"), ("Esc",)),
        Item("panels", later("Side panels"), ("F9",)),
        Item("reduced_motion", later("Reduce motion")),
        SEPARATOR,
    ),
    later("&Help"): (Item("help", later("Puzzles and keys"), ("F1",)),),
}
