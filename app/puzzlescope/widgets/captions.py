"""Fixed texts and icons, kept so that they can be set again for a new language or theme."""

from functools import cache
from typing import TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QIcon, QKeySequence, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from puzzlescope.common.i18n import tr
from puzzlescope_assets import ICONS

Captioned = TypeVar("Captioned", bound=QObject)

_PREFIX = "untranslated:"
_KEYS = "keys"


def caption(target: Captioned, keys: str = "", **texts: str) -> Captioned:
    """Set Qt properties, such as text or toolTip, from untranslated texts."""
    if keys:
        target.setProperty(_KEYS, keys)
    for name, text in texts.items():
        target.setProperty(_PREFIX + name, text)
        target.setProperty(name, translated(target, name))
    return target


def retranslate(root: QObject) -> None:
    for target in root, *root.findChildren(QObject):
        for raw in target.dynamicPropertyNames():
            _, captioned, name = bytes(raw.data()).decode().partition(_PREFIX)
            if captioned:
                target.setProperty(name, translated(target, name))


def translated(target: QObject, name: str) -> str:
    text = tr(target.property(_PREFIX + name))
    if name == "toolTip" and (keys := target.property(_KEYS)):
        text += f" ({QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)})"
    return text


@cache
def tinted_icon(name: str, colour: str, disabled_colour: str) -> QIcon:
    source = (ICONS / f"{name}.svg").read_bytes()
    icon = QIcon()
    for mode, tint in (QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, disabled_colour):
        pixmap = QPixmap(60, 60)  # a whole multiple of the icon's size at 100%, 150% and 300%
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            QSvgRenderer(source.replace(b"currentColor", tint.encode())).render(painter)
        icon.addPixmap(pixmap, mode)
    return icon
