"""Functions cut out of source files, so that what is shown and copied is what runs. Needs no Qt."""

import ast
import re
from enum import StrEnum
from functools import cache
from pathlib import Path


class Language(StrEnum):
    PSEUDOCODE = "pseudocode"
    PYTHON = "python"
    JAVA = "java"
    C = "c"


_BRACED_SIGNATURE = re.compile(r"^\w[\w ]* (\w+)\(.*{$", re.MULTILINE)


@cache
def functions_in(path: Path) -> dict[str, str]:
    """Each function of the file, by its name."""
    source = path.read_text("utf-8")
    if path.suffix == ".py":
        functions = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef))
        return {function.name: _plain(function, source.splitlines()) for function in functions}
    paragraphs = (text.strip() for text in re.split(r"\n\n+(?=\S)", source))
    return {match[1]: text for text in paragraphs if (match := _BRACED_SIGNATURE.search(text))}


def _plain(function: ast.FunctionDef, lines: list[str]) -> str:
    """As a beginner would write it, with no type hints and no docstring."""
    decorators = [f"@{ast.unparse(decorator)}" for decorator in function.decorator_list]
    head = f"def {function.name}({', '.join(argument.arg for argument in function.args.args)}):"
    first = function.body[1 if ast.get_docstring(function) else 0]
    return "\n".join([*decorators, head, *lines[first.lineno - 1 : function.end_lineno]])


def with_helpers(path: Path, name: str) -> list[str]:
    """The function and those that it calls, in the file's order."""
    functions = functions_in(path)
    return [
        text for other, text in functions.items() if re.search(rf"\b{other}\(", functions[name])
    ]
