"""C."""

import re
from collections.abc import Sequence
from functools import partial

import tree_sitter_c
from tree_sitter import Node

from puzzlescope_core.learner.languages.table import (
    Function,
    Language,
    Parameter,
    Recipe,
    field_text,
    nodes_within,
    text_of,
)

_WHOLE_NUMBER = re.compile(r"((unsigned|signed|short|long|int|size_t|ll)\s+)+\w+$")
_OLD_STYLE = "-std=gnu11", "-Wno-implicit-function-declaration", "-Wno-implicit-int"
"""Much C that is taught is from before these became errors."""


def recipe(
    compiler: Sequence[str], suffix: str, _root: Node, beside: Sequence[str], is_traced: bool
) -> Recipe:
    """Without optimising, so that an endless recursion does not become an endless loop."""
    main, runtime = f"my_code{suffix}", f"puzzlescope{suffix}"
    units = [f"./{name}" for name in beside if not name.endswith((".h", ".hpp"))]
    tracing = ("-include", "puzzlescope.h") if is_traced else ()
    command = (*compiler, "-w", "-O0", *tracing, main, runtime, *units, "-lm", "-o", "program.exe")
    return Recipe(
        main, command, ("{build}/program.exe",), {runtime: "trace.c", "puzzlescope.h": "trace.h"}
    )


def function_at(node: Node) -> Function | None:
    head = node.child_by_field_name("declarator") if node.type == "function_definition" else None
    heads = (one for one in nodes_within(head) if one.type == "function_declarator") if head else ()
    if not (head := next(iter(heads), None)) or not (
        listed := head.child_by_field_name("parameters")
    ):
        return None
    named = ((one, one.child_by_field_name("declarator")) for one in listed.named_children)
    parameters = [
        Parameter(names[0], bool(_WHOLE_NUMBER.match(text_of(one).partition("=")[0].strip())))
        for one, declarator in named
        if (names := re.findall(r"\b(?!const\b)[^\W\d]\w*", text_of(declarator)))
    ]
    return Function(field_text(head, "declarator").rpartition("::")[2], parameters)


LANGUAGE = Language(
    title="C",
    tools=("cc",),
    to_install="GCC / Clang",
    grammar=tree_sitter_c.language,
    recipe=partial(recipe, ("cc", *_OLD_STYLE), ".c"),
    function_at=function_at,
    enter="PUZZLESCOPE_ENTER({function}); {sizes}{values}puzzlescope_end();",
    leave="",
    line="puzzlescope_line({line}); {values}puzzlescope_end();",
    value="PUZZLESCOPE_VALUE({name}); ",
    size="{name} = puzzlescope_size({number}, {name}); ",
    reads_input=r"\b(f?scanf(_s)?|f?gets|getchar|getline|cin)\b(?!\.tie)",
    beside=r'#\s*include\s*"(\w+)\.\w+"',
    suffixes=(".h", ".c"),
    megabytes=512,
)
