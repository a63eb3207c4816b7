"""The help dialog: a short account of both puzzles, and every key."""

from html import escape
from importlib.metadata import version

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QTextBrowser, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.shell.commands import MENUS
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.dialogs import Dialog

_ACCOUNTS = {
    tr_noop("Tower of Hanoi"): tr_noop(
        "Move a tower to the last peg, one disc at a time, never a larger on a smaller. "
        "Recursion solves it by trusting a smaller copy of the same task: move all but the largest "
        "disc aside, move the largest, and move the rest back on top. "
        "Each extra disc doubles the work, so n discs take 2ⁿ − 1 moves."
    ),
    tr_noop("Tangram"): tr_noop(
        "Cover a figure with all the pieces, which may be turned and flipped. "
        "Backtracking picks a corner, sets in a piece that fits, and carries on with what remains. "
        "At a dead end it takes the last piece back and tries the next choice. "
        "Some piece must fill that corner, so trying them all finds every layout."
    ),
}
_BY_HAND = {
    "1 … 6": tr_noop("Lift a disc from that peg, or drop it there"),
    "N, Shift+N": tr_noop("Pick the next or the previous piece"),
    "← ↑ → ↓": tr_noop("Move the piece; with Shift, finely"),
    "R, Shift+R": tr_noop("Turn the piece"),
    "T, Shift+T": tr_noop("Tilt the piece"),
    "F": tr_noop("Flip the piece"),
    "Enter": tr_noop("Pick the piece up, or drop it"),
    "Delete": tr_noop("Put the piece back in the tray"),
}


def show_help(parent: QWidget) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    keys = {
        QKeySequence(item.keys[0]).toString(native): item.text
        for items in MENUS.values()
        for item in items
        if item.keys
    }
    parts = [f"<h3>{tr(title)}</h3><p>{tr(text)}</p>" for title, text in _ACCOUNTS.items()]
    for title, table in (tr("Keys"), keys), (tr("Keys for playing by hand"), _BY_HAND):
        rows = (
            f"<tr><td width=130><b>{escape(key)}</b></td><td>{tr(text).rstrip('…')}</td></tr>"
            for key, text in table.items()
        )
        parts.append(f"<h3>{title}</h3><table cellpadding=2>{''.join(rows)}</table>")
    parts.append(f"<p>Puzzlescope {version('puzzlescope')}</p>")
    page = caption(QTextBrowser(), accessibleName=tr_noop("Puzzles and keys"))
    page.setHtml("".join(parts))
    page.setMinimumSize(560, 460)
    dialog = Dialog(parent, tr_noop("Puzzles and keys"))
    dialog.present(page, dialog.answer(tr_noop("Close")))
