"""Keys that mean the same on any keyboard layout."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM"}
_BY_SCAN_CODE = {first + n: name for first, row in _ROWS.items() for n, name in enumerate(row)}
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM"))
_X_OFFSET = 8  # X11 and Wayland number the keys from there


def key_by_place(event: QKeyEvent) -> int:
    """The event's key or, if that is no Latin letter or digit, the one in its place on a US board.

    So Д is L under a Cyrillic layout, and & is 1 under AZERTY. The keypad's Enter is Return.
    """
    key = event.key()
    if key == Qt.Key.Key_Enter:
        return Qt.Key.Key_Return
    if key >= Qt.Key.Key_Escape or (key < 128 and chr(key).isalnum()):
        return key
    if sys.platform == "darwin":
        name = _BY_MAC_CODE.get(event.nativeVirtualKey(), "")
    else:
        offset = 0 if sys.platform == "win32" else _X_OFFSET
        name = _BY_SCAN_CODE.get(event.nativeScanCode() - offset, "")
    return ord(name) if name.isdigit() or (name.isalpha() and key >= 128) else key
