"""Keeps the Qt Linguist file in step with the texts in the source, and compiles it."""

import ast
import subprocess
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from puzzlescope.common.i18n import CONTEXT
from puzzlescope.tangram.library.built_in import built_in
from puzzlescope_assets import TRANSLATIONS
from puzzlescope_core.tangram import PIECE_SETS

CATALOGUE = TRANSLATIONS / "puzzlescope_zh_CN.ts"

MISSING_IN_QT = {
    "QFileDialog": ["&Look in:", "Files of &type:"],
    "QAbstractFileIconProvider": ["Drive", "File", "File Folder", "Folder", "Shortcut", "Unknown"],
}
"""Texts of Qt's own file dialog that Qt's Chinese catalogue lacks, by context."""

_ROOT = Path(__file__).parents[1]
_MARKERS = {
    "tr": 1,
    "trn": 2,
    "tr_noop": 1,
    "PuzzleError": 1,
    "FaultError": 1,
    "Quantity": 1,
    "HandTasks": 2,
    "IllegalMoveError": 1,
}
"""The callables whose first arguments, so many of them, are texts."""


def source_texts() -> list[str]:
    paths = sorted(path for folder in ("app", "core") for path in (_ROOT / folder).rglob("*.py"))
    texts = [text for path in paths for text in _marked_in(path)]
    texts += [listed.name for listed in built_in().listed.values()]
    texts += [text for pieces in PIECE_SETS.values() for text in (pieces.title, pieces.about)]
    return list(dict.fromkeys(texts))


def read_catalogue() -> dict[str, str]:
    messages = ElementTree.parse(CATALOGUE).iter("message")
    return {m.findtext("source", ""): m.findtext("translation", "") for m in messages}


def write_catalogue(translations: dict[str, str]) -> None:
    document = ElementTree.Element("TS", version="2.1", language="zh_CN", sourcelanguage="en")
    for name, texts in {CONTEXT: source_texts(), **MISSING_IN_QT}.items():
        context = ElementTree.SubElement(document, "context")
        ElementTree.SubElement(context, "name").text = name
        for text in texts:
            message = ElementTree.SubElement(context, "message")
            ElementTree.SubElement(message, "source").text = text
            translation = ElementTree.SubElement(message, "translation")
            translation.text = translations.get(text)
            if not translation.text:
                translation.set("type", "unfinished")
    ElementTree.indent(document)
    ElementTree.ElementTree(document).write(CATALOGUE, "utf-8", xml_declaration=True)


def _marked_in(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            for argument in node.args[: _MARKERS.get(node.func.id, 0)]:
                if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                    yield argument.value


if __name__ == "__main__":
    write_catalogue(read_catalogue())
    subprocess.run(["pyside6-lrelease", str(CATALOGUE)], check=True)
