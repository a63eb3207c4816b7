"""Every command of the window, by menu, with its keys. The menus and the help are made of this."""

from typing import NamedTuple

from puzzlescope.common.i18n import tr_noop
from puzzlescope.narration.question import MOST_ANSWERS
from puzzlescope.shell.tabs import TABS


class Item(NamedTuple):
    name: str
    text: str
    keys: tuple[str, ...] = ()
    is_switch: bool = False


SEPARATOR = Item("", "")

MENUS = {
    tr_noop("&File"): (
        Item("open", tr_noop("Open…"), ("Ctrl+O",)),
        Item("save", tr_noop("Save…"), ("Ctrl+S",)),
        Item("save_state", tr_noop("Save this state…")),
        Item("bring_back", tr_noop("Bring back…")),
        SEPARATOR,
        Item("export", tr_noop("Export…"), ("Ctrl+E",)),
        Item("print", tr_noop("Print…"), ("Ctrl+P",)),
        SEPARATOR,
        Item("quit", tr_noop("Quit"), ("Ctrl+Q",)),
    ),
    tr_noop("&Edit"): (
        Item("undo", tr_noop("Undo"), ("Ctrl+Z",)),
        Item("redo", tr_noop("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
        SEPARATOR,
        Item("copy", tr_noop("Copy the picture"), ("Ctrl+Shift+C", "Ctrl+C")),
        Item("paste", tr_noop("Paste"), ("Ctrl+V",)),
        SEPARATOR,
        Item("reset_progress", tr_noop("Reset the progress…")),
    ),
    tr_noop("&Playback"): (
        Item("by_line", tr_noop("Step line by line"), ("I",), is_switch=True),
        Item("step_over", tr_noop("Step over"), ("O",)),
        Item("step_out", tr_noop("Step out"), ("U",)),
        Item("run_to_line", tr_noop("Run to this line"), ("F4",)),
        SEPARATOR,
        Item("predict", tr_noop("Predict"), ("Q",), is_switch=True),
        Item("area_test", tr_noop("Area test"), ("A",), is_switch=True),
        Item("compare", tr_noop("Compare the strategies"), ("R",)),
    ),
    tr_noop("&Lesson"): (
        Item("lesson_recursion", tr_noop("Learn recursion")),
        Item("lesson_returning", tr_noop("Go on: functions that return values")),
        Item("lesson_backtracking", tr_noop("Learn backtracking")),
        Item("lesson_pruning", tr_noop("Go on: counting, stopping and pruning")),
        SEPARATOR,
        Item("add_stop", tr_noop("Add this state as a stop…"), ("Ctrl+L",)),
        Item("mark_class", tr_noop("Mark a class…")),
    ),
    tr_noop("&View"): (
        Item("wide_tree", tr_noop("Tree under the stage"), ("T",), is_switch=True),
        Item("wide_map", tr_noop("Map in the stage's place"), ("M",), is_switch=True),
        Item("fit_counts", tr_noop("Count the fits"), ("N",), is_switch=True),
        Item("misfits", tr_noop("Show misfits"), is_switch=True),
        SEPARATOR,
        Item("present", tr_noop("Presentation"), ("F11", "F5"), is_switch=True),
        Item("panels", tr_noop("Side panels"), ("F9",), is_switch=True),
        Item("reduced_motion", tr_noop("Reduce motion"), is_switch=True),
        SEPARATOR,
        Item("larger", tr_noop("Larger text"), ("Ctrl++", "Ctrl+=")),
        Item("smaller", tr_noop("Smaller text"), ("Ctrl+-",)),
        Item("usual_size", tr_noop("Usual text size"), ("Ctrl+0",)),
        SEPARATOR,
    ),
    tr_noop("&Help"): (Item("help", tr_noop("Puzzles and keys"), ("F1",)),),
}

KEYS_ONLY = (
    Item("next_stop", tr_noop("The next stop"), ("PgDown",)),
    Item("previous_stop", tr_noop("The stop before"), ("PgUp",)),
    Item("play", tr_noop("Play or pause"), ("Space",)),
    Item("back", tr_noop("Step back"), ("Left", "PgUp")),
    Item("forward", tr_noop("Step forward"), ("Right", "PgDown")),
    Item("restart", tr_noop("Restart"), ("Home",)),
    Item("end", tr_noop("Finish now"), ("End",)),
    Item("next_layout", tr_noop("Next layout"), ("L",)),
    Item("faster", tr_noop("Faster"), ("+", "=")),
    Item("slower", tr_noop("Slower"), ("-",)),
    Item("hint", tr_noop("Hint"), ("H",)),
    Item("solve", tr_noop("Solve from here"), ("Ctrl+Return",)),
    Item("run", tr_noop("Run or stop my code"), ("Ctrl+R", "Ctrl+Return")),
    Item("next_figure", tr_noop("Next figure"), ("Ctrl+N",)),
    Item("puzzle_up", tr_noop("More discs, or the figure before"), ("Up",)),
    Item("puzzle_down", tr_noop("Fewer discs, or the next figure"), ("Down",)),
    Item("next_method", tr_noop("Next method or strategy"), ("S",)),
    Item("next_variant", tr_noop("Next variant or set of pieces"), ("V",)),
    Item("next_page", tr_noop("Next side panel"), ("P",)),
    Item("code_language", tr_noop("Next language of the code"), ("C",)),
    Item("next_mode", tr_noop("Next mode: Watch, Try or Create"), ("F2",)),
    *(Item(f"tab_{n}", tab.title, (f"Ctrl+{n}",)) for n, tab in enumerate(TABS, 1)),
    Item("leave", tr_noop("Go back"), ("Esc",)),
    *(Item(f"answer_{n}", "", (str(n),)) for n in range(1, MOST_ANSWERS + 1)),
)
"""These only repeat a control on screen, so the help lists them and no menu does."""

WITH_KEYS = [item for items in (KEYS_ONLY, *MENUS.values()) for item in items if item.keys]
"""Of two with the same key, the first that is available runs."""
