"""The disc slider, which gives most of its length to small towers, and its number box."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QSizePolicy, QSpinBox, QWidget

from puzzlescope.common.i18n import tr_noop
from puzzlescope.widgets.captions import caption
from puzzlescope.widgets.controls import Slider, label, row
from puzzlescope_core.hanoi.rules import MOST_DISCS

_ROOMY_UP_TO = 12
_ROOM = 10  # notches for each of those, against one for each further disc


def notch_of(discs: int) -> int:
    return (min(discs, _ROOMY_UP_TO) - 1) * _ROOM + max(discs - _ROOMY_UP_TO, 0)


class _NumberBox(QSpinBox):
    """Qt's own drops each key that would make the number wrong, so that 65 becomes 6."""

    refused = Signal()

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        allowed = text.strip().isdecimal() and 1 <= float(text) <= MOST_DISCS
        state = QValidator.State.Acceptable if allowed else QValidator.State.Intermediate
        return state, text, position

    def valueFromText(self, text: str) -> int:
        return int(float(text))

    def fixup(self, text: str) -> str:
        self.refused.emit()
        return str(self.value())


class DiscCount(QWidget):
    changed = Signal()

    def __init__(self, discs: int) -> None:
        super().__init__()
        self.slider = Slider(tr_noop("Discs"), notch_of(MOST_DISCS))
        self.slider.setMinimumWidth(96)
        self.slider.setMaximumWidth(184)
        self.slider.setValue(notch_of(discs))
        self.box = caption(
            _NumberBox(minimum=1, maximum=MOST_DISCS), accessibleName=tr_noop("Discs")
        )
        self.box.setValue(discs)
        self.box.setKeyboardTracking(False)
        self.box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.box.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.box.setMinimumWidth(44)
        self.setLayout(row(label(tr_noop("Discs")), self.slider, self.box))
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.slider.valueChanged.connect(self._slide)
        self.slider.sliderReleased.connect(lambda: self.slider.show_value(notch_of(self.value)))
        self.box.valueChanged.connect(self._take)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(88, 0)

    @property
    def value(self) -> int:
        return self.box.value()

    def _slide(self, notch: int) -> None:
        nearest = min(range(1, MOST_DISCS + 1), key=lambda discs: abs(notch_of(discs) - notch))
        if nearest == self.value and not self.slider.isSliderDown():  # a key: one more or less
            nearest += 1 if notch > notch_of(nearest) else -1
        self.box.setValue(nearest)

    def _take(self, discs: int) -> None:
        self.slider.show_value(notch_of(discs))
        self.changed.emit()
