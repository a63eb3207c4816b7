"""The light and dark themes: their colours, and the palette and style sheet made of them."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from puzzlescope_assets import ICONS


class Theme(NamedTuple):
    window: str
    stage: str
    field: str
    line: str
    text: str
    quiet: str
    """Secondary text."""
    faint: str
    """Disabled controls."""
    accent: str
    """A fill under white text."""
    mark: str
    """The accent as a line or as text."""
    wash: str
    """The accent as a background."""
    danger: str
    alert: str
    """Behind a message that is not good news."""
    wood: str
    keyword: str
    """In code, like the next."""
    literal: str
    shades: tuple[str, ...]
    """The empty silhouette, and then further cavities."""


LIGHT = Theme(
    window="#f1ede5", stage="#fbf9f4", field="#ffffff", line="#d9d3c7",
    text="#23282f", quiet="#5b6068", faint="#a5a39d",
    accent="#0f766e", mark="#0b6660", wash="#d9ece7", danger="#b3261e", alert="#fbe3c4",
    wood="#c4b7a2", keyword="#8a2c8f", literal="#1a56a8",
    shades=("#d6cfc1", "#aab6c4", "#b9c4a5", "#c9b0b8"),
)  # fmt: skip
DARK = Theme(
    window="#232b36", stage="#181e27", field="#2e3845", line="#3d4958",
    text="#e9ecf0", quiet="#a9b3c0", faint="#66717f",
    accent="#0f766e", mark="#5fd9c8", wash="#1c4446", danger="#ff9088", alert="#553a1c",
    wood="#5b6878", keyword="#e8a8f0", literal="#94c4ff",
    shades=("#434f60", "#675d4c", "#3f6258", "#654c66"),
)  # fmt: skip

_STYLE = """
QMainWindow, QDialog, QMenuBar {{ background: {window}; }}
QMenuBar::item {{ padding: 4px 10px; background: transparent; border-radius: 4px; }}
QMenuBar::item:selected, QMenu::item:selected {{ background: {wash}; color: {text}; }}
QMenu {{ background: {field}; border: 1px solid {line}; padding: 4px; }}
QMenu::item {{ padding: 5px 20px 5px 12px; border-radius: 4px; }}
QMenu::item:disabled {{ color: {faint}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 4px 8px; }}
QToolTip {{ color: {text}; background: {field}; border: 1px solid {line}; padding: 4px; }}
QTabWidget::pane {{ border: 0; }}
QTabWidget::tab-bar {{ left: 8px; }}
QTabBar::tab {{ padding: 6px 12px; color: {quiet}; border-bottom: 3px solid transparent; }}
QTabBar::tab:hover {{ color: {text}; }}
QTabBar::tab:selected {{ color: {text}; border-color: {mark}; }}
QTabBar::tab:selected:focus {{ background: {wash}; }}
QTabWidget#pages::tab-bar {{ left: 0; }}
QTabWidget#pages QTabBar::tab {{ padding: 6px 8px; }}
QTabBar#puzzles {{ font-size: {title}px; font-weight: 600; }}
QPushButton, QComboBox, QSpinBox, QLineEdit {{
    background: {field}; color: {text}; border: 1px solid {line}; border-radius: 6px;
    padding: 0 10px; min-height: 30px;
    selection-background-color: {accent}; selection-color: white;
}}
QSpinBox, QLineEdit {{ padding: 0 6px; placeholder-text-color: {quiet}; }}
QPushButton:hover, QComboBox:hover {{ border-color: {quiet}; }}
QPushButton[look="flat"] {{ background: transparent; border-color: transparent; padding: 0 6px; }}
QPushButton[look="plain"]:checked, QPushButton[look="flat"]:checked {{
    background: {wash}; border-color: {mark};
}}
QPushButton[look="flat"]:hover, QPushButton:pressed {{ background: {wash}; }}
QPushButton[look="primary"], QPushButton[look="segment"]:checked, QPushButton:default {{
    background: {accent}; color: white; border-color: {accent};
}}
QPushButton[look="primary"] {{ font-weight: 600; min-height: 36px; padding: 0 14px; }}
QPushButton[look="segment"] {{ padding: 0 14px; }}
QPushButton:disabled, QComboBox:disabled, QCheckBox:disabled {{ color: {faint}; }}
QPushButton[look="primary"]:disabled, QPushButton:default:disabled {{
    background: {line}; border-color: {line}; color: {quiet};
}}
QPushButton:focus, QPushButton[look]:focus, QPushButton[look]:checked:focus, QComboBox:focus,
QSpinBox:focus, QLineEdit:focus {{ border: 1px solid {text}; outline: 1px dotted {mark}; }}
QComboBox::drop-down {{ border: 0; width: 22px; }}
QComboBox::down-arrow {{ image: url("{icons}/menu-arrow.svg"); width: 14px; height: 14px; }}
QComboBox QAbstractItemView {{
    background: {field}; selection-background-color: {wash}; selection-color: {text};
}}
QCheckBox {{ spacing: 6px; padding: 3px; border: 1px solid transparent; border-radius: 6px; }}
QCheckBox:focus, QSlider:focus {{ border: 1px solid {text}; }}
QCheckBox::indicator {{
    width: 14px; height: 14px; border: 1px solid {quiet}; border-radius: 4px; background: {field};
}}
QCheckBox::indicator:disabled {{ border-color: {faint}; background: transparent; }}
QCheckBox::indicator:checked {{
    background: {accent}; border-color: {accent}; image: url("{icons}/tick.svg");
}}
QSlider {{ min-height: 20px; border: 1px solid transparent; border-radius: 6px; }}
QSlider::groove {{ height: 4px; border-radius: 2px; background: {line}; }}
QSlider::sub-page {{ border-radius: 2px; background: {mark}; }}
QSlider::handle {{ width: 14px; margin: -5px 0; border-radius: 7px; background: {mark}; }}
QScrollBar {{ background: transparent; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {faint}; border-radius: 3px; margin: 2px; }}
QScrollBar::handle:disabled {{ background: transparent; }}
QScrollBar::handle:vertical {{ min-height: 32px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
QSplitter::handle {{ background: transparent; }}
QSplitter::handle:hover {{ background: {wash}; }}
QProgressBar {{ background: {line}; border: 0; border-radius: 3px; max-height: 6px; }}
QProgressBar::chunk {{ background: {mark}; border-radius: 3px; }}
QLabel[look="quiet"] {{ color: {quiet}; }}
QLabel[look="warning"] {{ color: {danger}; }}
QLabel[look="heading"] {{ font-weight: 600; }}
QWidget#on-stage {{ background: {stage}; }}
QFrame#notice {{ background: {wash}; border-radius: 6px; }}
QFrame#notice[look="alert"] {{ background: {alert}; }}
QTableView#items {{ background: {window}; selection-background-color: transparent; }}
QTableView#marks, QListView#marks {{
    background: {field}; color: {text}; border: 1px solid {line}; border-radius: 6px;
    selection-background-color: {wash}; selection-color: {text};
}}
QListView#marks::item {{ padding: 3px; }}
#marks QHeaderView::section {{
    background: {window}; color: {quiet}; border: 0; border-bottom: 1px solid {line}; padding: 4px;
}}
QTextBrowser {{ background: {stage}; border: 0; padding: 12px; }}
"""


def current_theme() -> Theme:
    return DARK if QGuiApplication.palette().window().color().lightness() < 128 else LIGHT


def text_zoom() -> float:
    """How much larger than usual the window's text is."""
    app = QApplication.instance()
    return float((app and app.property("zoom")) or 1.0)


def use_theme(name: str, zoom: float = 1.0) -> None:
    """Switch to "light", "dark" or "system". A bare X server has no schemes, hence the palette."""
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    theme = DARK if name == "dark" or (name == "system" and system_is_dark) else LIGHT
    style = _STYLE.format(**theme._asdict(), icons=ICONS.as_posix(), title=round(15 * zoom))
    if zoom != 1:
        style += f"* {{ font-size: {app.font().pointSizeF() * zoom:.1f}pt; }}"
    if style != app.styleSheet():
        app.setProperty("zoom", zoom)
        app.setStyleSheet("")  # replacing one sheet by another polishes each widget many times
        app.setPalette(_palette(theme))
        app.setStyleSheet(style)


def _palette(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.field), QColor(theme.window))
    texts = role.WindowText, role.Text, role.ButtonText, role.ToolTipText
    for colour, roles in (
        (theme.text, texts),
        (theme.field, (role.Base, role.ToolTipBase)),
        (theme.stage, (role.AlternateBase,)),
        (theme.quiet, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent)),
        (theme.mark, (role.Link,)),
        ("white", (role.HighlightedText,)),
    ):
        for one in roles:
            palette.setColor(one, QColor(colour))
    for one in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, one, QColor(theme.faint))
    return palette
