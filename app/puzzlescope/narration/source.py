"""Functions cut out of source files, so that what is shown and copied is what runs. Needs no Qt."""

import re
from enum import StrEnum
from functools import cache
from pathlib import Path


class Language(StrEnum):
    PSEUDOCODE = "pseudocode"
    PYTHON = "python"
    JAVA = "java"
    C = "c"


_SIGNATURE = re.compile(r"^\w[\w ]* (\w+)\(.*[:{]$", re.MULTILINE)


@cache
def functions_in(path: Path) -> dict[str, str]:
    """Each paragraph of the file that defines a function, by that function's name."""
    paragraphs = (text.strip() for text in re.split(r"\n\n+(?=\S)", path.read_text("utf-8")))
    return {match[1]: text for text in paragraphs if (match := _SIGNATURE.search(text))}


def with_helpers(path: Path, name: str) -> list[str]:
    """The function and those that it calls, in the file's order."""
    functions = functions_in(path)
    return [
        text for other, text in functions.items() if re.search(rf"\b{other}\(", functions[name])
    ]
