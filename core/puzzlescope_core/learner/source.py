"""A learner's file as text, and what kind of text it is."""

import codecs
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from tokenize import detect_encoding

from puzzlescope_core.errors import PuzzleError
from puzzlescope_core.learner.limits import MOST_SOURCE_BYTES

PYTHON = "python"

_NOTEBOOK = ".ipynb"
LANGUAGES = {
    **dict.fromkeys((".py", ".pyw", _NOTEBOOK), PYTHON),
    **dict.fromkeys((".cpp", ".cc", ".cxx"), "c++"),
    ".java": "java",
    ".c": "c",
    ".js": "javascript",
    ".cjs": "javascript",
    ".mjs": "javascript",
}
_SIGNS = {
    "c++": r"^\s*#include\s*<\w+>|^\s*using namespace\b|\bcout\s*<<",
    "c": r"^\s*#include\s*[<\"]",
    PYTHON: r"^\s*(def \w+\s*\(|class \w+(\(.*\))?:|import [\w., ]+$|from [\w.]+ import )",
    "java": r"\bSystem\.out\.|^\s*(public\s+|final\s+)*class\s+\w+[^:\n]*(\{|$)",
    "javascript": r"\bconsole\.log\s*\(|^\s*function\s+\w+\s*\(",
    "other": r"^\s*(/\*|//|\(\*|(func|fn|fun|procedure|void|static)\s.*\()|\b(println!?|puts)\b",
}
"""What gives away each language in a text with no name. The first that is found counts."""
_PYTHON_STATEMENT = re.compile(
    r"\b(print|input)\s*\(|^\s*print\s+[\"']|^\s*(for|while|if)\b.*:\s*$"
    r"|^\s*(\"{3}|'{3})|^\w+ = \S+\n#",
    re.MULTILINE,
)
_NOTEBOOK_COMMAND = re.compile(r"^([ \t]*)([%!](?!=)\S.*)", re.MULTILINE)


@dataclass(frozen=True)
class Program:
    source: str
    language: str | None = PYTHON
    """None if the text is not a program, but what one printed."""
    folder: str = ""
    """Where the modules that it imports may lie."""
    is_trusted: bool = False
    """Whether it runs with the user's own rights, and not confined."""


def read_program(path: Path) -> Program:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_SOURCE_BYTES + 1)
    except OSError as error:
        raise PuzzleError("The file cannot be read: {cause}.", cause=error.strerror) from error
    program = program_in(data, path.suffix)
    return Program(program.source, program.language, str(path.absolute().parent))


def program_in(data: bytes, suffix: str = "") -> Program:
    if len(data) > MOST_SOURCE_BYTES:
        raise PuzzleError("The file is larger than {most} MB.", most=MOST_SOURCE_BYTES // 10**6)
    language = LANGUAGES.get(suffix := suffix.lower())
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # as PowerShell writes
    if language == PYTHON and not is_wide:
        text = python_text(data)
    else:
        text = data.decode("utf-16" if is_wide else "utf-8-sig", errors="replace").replace("\0", "")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if suffix == _NOTEBOOK or (text.startswith("{") and '"cell_type"' in text):
        return Program(_code_cells(text))
    return Program(text, language_of(text, suffix))


def python_text(data: bytes) -> str:
    """Decode it as Python would."""
    with suppress(SyntaxError, UnicodeError):
        if "\0" not in (text := data.decode(detect_encoding(BytesIO(data).readline)[0])):
            return text
    raise PuzzleError("The file is not text in UTF-8. Save it as UTF-8, and try again.")


def source_bytes(text: str) -> bytes:
    """Encode it as its own coding line says, so that Python reads back the same text."""
    head = "\n".join(text.split("\n", 2)[:2]).encode("ascii", errors="replace")
    try:
        encoding = detect_encoding(BytesIO(head).readline)[0]
    except SyntaxError:  # an encoding that Python does not know
        encoding = "utf-8"
    try:
        return text.encode(encoding)
    except UnicodeEncodeError as error:
        raise PuzzleError(
            "Nothing was written: line {line} has “{character}”, which {encoding} lacks. "
            "Change the coding line at the top to utf-8.",
            line=text.count("\n", 0, error.start) + 1,
            character=text[error.start].encode(errors="replace").decode(),
            encoding=encoding,
        ) from error


def language_of(text: str, suffix: str = "") -> str | None:
    """Go by a file's suffix, or else by its look. Return None for what a program printed."""
    if suffix.lower() in LANGUAGES:
        return LANGUAGES[suffix.lower()]
    for language, signs in _SIGNS.items():
        if re.search(signs, text, re.MULTILINE) and not (language == "other" and _is_python(text)):
            return language
    return PYTHON if _is_python(text) else None


def _is_python(text: str) -> bool:
    return bool(_PYTHON_STATEMENT.search(text))


def _code_cells(notebook: str) -> str:
    """What the cells once printed is left out, and so are Jupyter's own commands."""
    try:
        cells = [cell for cell in json.loads(notebook)["cells"] if cell["cell_type"] == "code"]
        code = "\n\n".join("".join(cell["source"]).rstrip("\n") for cell in cells)
    except (ValueError, LookupError, TypeError, RecursionError) as error:
        raise PuzzleError("This notebook is damaged.") from error
    return _NOTEBOOK_COMMAND.sub(r"\1pass  # \2", code) + "\n"
