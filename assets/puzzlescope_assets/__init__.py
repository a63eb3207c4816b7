"""Sets of pieces, figures, lessons, icons and translations."""

from pathlib import Path

_HERE = Path(__file__).parent

FIGURES = _HERE / "figures"
ICONS = _HERE / "icons"
LESSONS = _HERE / "lessons"
LESSON_NAMES = "recursion", "backtracking", "returning", "pruning"
TRACING = _HERE / "tracing"
"""What is compiled or loaded along with a program in another language."""
TRANSLATIONS = _HERE / "translations"

SETS = _HERE / "sets"
"""For each set a NAME.json of its pieces and, beyond the tangram's, a NAME.jsonl of its figures."""
SET_NAMES = (
    *("chinese", "japanese", "double"),
    *("pentominoes", "stomachion", "t-puzzle", "dominoes", "lozenges", "calendar"),
)
COUNTS = SETS / "counts.json"
