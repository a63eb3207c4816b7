"""What Enter, Tab, Backspace and Home do to indentation, and what comments lines out."""

import re

from PySide6.QtGui import QTextBlock, QTextCursor

INDENT = "    "

_OPENS_BLOCK = re.compile(r"^[^#]*[:{]\s*((#|//).*)?$")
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
    unit = _unit(cursor)
    cursor.beginEditBlock()
    for block in _selected_lines(cursor):
        start = QTextCursor(block)
        if inwards:
            start.insertText(unit)
        else:
            spaces = min(len(_indent_of(block.text())), len(unit))
            start.movePosition(QTextCursor.MoveOperation.NextCharacter, _KEEP, spaces)
            start.removeSelectedText()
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


def go_home(cursor: QTextCursor, selects: bool) -> None:
    """Go to the end of the indent or, from there, to the start of the line."""
    block = cursor.block()
    indent = len(_indent_of(block.text()))
    place = block.position() + (0 if cursor.positionInBlock() == indent else indent)
    cursor.setPosition(place, _KEEP if selects else QTextCursor.MoveMode.MoveAnchor)


def toggle_comment(cursor: QTextCursor, sign: str) -> None:
    """Comment the selected lines out, unless all of them are comments, which are then undone."""
    blocks = [block for block in _selected_lines(cursor) if block.text().strip()]
    are_comments = all(block.text().lstrip().startswith(sign) for block in blocks)
    least_indent = min((len(_indent_of(block.text())) for block in blocks), default=0)
    cursor.beginEditBlock()
    for block in blocks:
        edit, code = QTextCursor(block), block.text().lstrip(" \t")
        if are_comments:
            edit.setPosition(block.position() + len(_indent_of(block.text())))
            edit.setPosition(edit.position() + len(sign) + code.startswith(f"{sign} "), _KEEP)
            edit.removeSelectedText()
        else:
            edit.setPosition(block.position() + least_indent)
            edit.insertText(f"{sign} ")
    cursor.endEditBlock()


def _selected_lines(cursor: QTextCursor) -> list[QTextBlock]:
    document = cursor.document()
    first = document.findBlock(cursor.selectionStart())
    last = document.findBlock(max(cursor.selectionEnd() - 1, first.position()))
    return list(map(document.findBlockByNumber, range(first.blockNumber(), last.blockNumber() + 1)))


def _before(cursor: QTextCursor) -> str:
    return cursor.block().text()[: cursor.positionInBlock()]


def _indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t"))]


def _unit(cursor: QTextCursor) -> str:
    """A program that is indented with tabs stays so, since Python refuses a mixture."""
    return "\t" if "\n\t" in cursor.document().toPlainText() else INDENT
