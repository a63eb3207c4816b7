"""Translation. `scripts/translate` collects the literal texts given to these functions."""

import os

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from puzzlescope_assets import TRANSLATIONS
from puzzlescope_core import PuzzleError

CONTEXT = "Puzzlescope"
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}

_installed: list[QTranslator] = []


def tr(text: str, /, **values: object) -> str:
    translated = QCoreApplication.translate(CONTEXT, text)
    return translated.format(**values) if values else translated


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """A text about {n} things. Qt's own plurals stop at 32 bits, and 64 discs go far beyond."""
    return tr(one if n == 1 else many, n=f"{n:,}", **values)


def tr_noop(text: str) -> str:
    """Mark a text that is translated only when it is shown."""
    return text


def explain(error: BaseException) -> str:
    if isinstance(error, PuzzleError):
        return tr(error.template, **error.values)
    return tr("Something went wrong: {cause}", cause=f"{type(error).__name__}: {error}")


def language_in_use() -> str:
    """One of LANGUAGES."""
    return QLocale().name() if _installed else "en"


def use_language(language: str) -> None:
    """Switch to one of LANGUAGES, or with "system" to the first that the user's system prefers."""
    app = QCoreApplication.instance()
    assert app is not None
    if language == "system":
        known = {code[:2]: code for code in LANGUAGES}
        # Qt heeds LANGUAGE only on Unix.
        names = *os.environ.get("LANGUAGE", "").split(":"), *QLocale.system().uiLanguages()
        preferred = (name[:2] for name in names)
        language = next((known[name] for name in preferred if name in known), "en")
    while _installed:
        app.removeTranslator(_installed.pop())
    QLocale.setDefault(QLocale.system() if language == "en" else QLocale(language))
    if language == "en":
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for catalogue, folder in ("qtbase", qt_folder), ("puzzlescope", str(TRANSLATIONS)):
        translator = QTranslator()
        if translator.load(f"{catalogue}_{language}", folder):
            app.installTranslator(translator)
            _installed.append(translator)
