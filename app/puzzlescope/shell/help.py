"""The help dialog: a short account of both puzzles, and every key."""

from html import escape
from importlib.metadata import version

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QTextBrowser, QWidget

from puzzlescope.common.i18n import tr, tr_noop
from puzzlescope.shell.commands import WITH_KEYS
from puzzlescope.shell.tabs import TABS
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.dialogs import Dialog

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
    keys = [(QKeySequence(one.keys[0]).toString(native), one.text) for one in WITH_KEYS if one.text]
    parts = [f"<h3>{tr(tab.title)}</h3><p>{tr(tab.account)}</p>" for tab in TABS]
    for title, table in (
        (tr("Keys"), keys),
        (tr("Keys for playing by hand"), list(_BY_HAND.items())),
    ):
        rows = (
            f"<tr><td width=130><b>{escape(key)}</b></td><td>{tr(text).rstrip('…')}</td></tr>"
            for key, text in table
        )
        parts.append(f"<h3>{title}</h3><table cellpadding=2>{''.join(rows)}</table>")
    parts.append(f"<p>Puzzlescope {version('puzzlescope')}</p>")
    page = caption(QTextBrowser(), accessibleName=tr_noop("Puzzles and keys"))
    page.setHtml("".join(parts))
    page.setMinimumSize(560, 300)
    dialog = Dialog(parent, tr_noop("Puzzles and keys"))
    dialog.resize(600, 560)
    dialog.present(page, dialog.answer(tr_noop("Close")))
