"""What Enter, Tab and Backspace do to Python's indentation."""

import re

from PySide6.QtGui import QTextCursor

INDENT = "    "

_OPENS_BLOCK = re.compile(r"^[^#]*:\s*(#.*)?$")
_ENDS_BLOCK = re.compile(r"^\s*(return|pass|break|continue|raise)\b")
_KEEP = QTextCursor.MoveMode.KeepAnchor


def break_line(cursor: QTextCursor) -> None:
    cursor.beginEditBlock()
    cursor.removeSelectedText()
    before = _before(cursor)
    indent = _indent_of(before)
    if _OPENS_BLOCK.match(before):
        indent += _unit(cursor)
    elif _ENDS_BLOCK.match(before) and before.count("(") == before.count(")"):
        indent = indent.removesuffix(_unit(cursor))
    cursor.insertText("\n" + indent)
    cursor.endEditBlock()


def indent(cursor: QTextCursor) -> None:
    if cursor.hasSelection():
        shift_lines(cursor, inwards=True)
    else:
        unit = _unit(cursor)
        cursor.insertText(unit[len(_before(cursor)) % len(unit) :])


def shift_lines(cursor: QTextCursor, inwards: bool) -> None:
    document, unit = cursor.document(), _unit(cursor)
    block = document.findBlock(cursor.selectionStart())
    end = max(cursor.selectionEnd(), block.position() + 1)
    lines = document.findBlock(end - 1).blockNumber() - block.blockNumber() + 1
    cursor.beginEditBlock()
    for _ in range(lines):
        start = QTextCursor(block)
        if inwards:
            start.insertText(unit)
        else:
            spaces = min(len(_indent_of(block.text())), len(unit))
            start.movePosition(QTextCursor.MoveOperation.NextCharacter, _KEEP, spaces)
            start.removeSelectedText()
        block = block.next()
    cursor.endEditBlock()


def unindent_at(cursor: QTextCursor) -> bool:
    """Take away one level, if only spaces are before the cursor. Say whether it did."""
    before = _before(cursor)
    if cursor.hasSelection() or not before or before.strip(" "):
        return False
    spaces = (len(before) - 1) % len(INDENT) + 1
    cursor.movePosition(QTextCursor.MoveOperation.PreviousCharacter, _KEEP, spaces)
    cursor.removeSelectedText()
    return True


def _before(cursor: QTextCursor) -> str:
    return cursor.block().text()[: cursor.positionInBlock()]


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _unit(cursor: QTextCursor) -> str:
    """A program that is indented with tabs stays so, since Python refuses a mixture."""
    return "\t" if "\n\t" in cursor.document().toPlainText() else INDENT
