"""Figures, icons and translations."""

from pathlib import Path

_HERE = Path(__file__).parent

FIGURES = _HERE / "figures"
ICONS = _HERE / "icons"
TRANSLATIONS = _HERE / "translations"
