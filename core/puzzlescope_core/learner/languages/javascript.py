"""JavaScript, under Node."""

from collections.abc import Sequence

import tree_sitter_javascript
from tree_sitter import Node

from puzzlescope_core.learner.languages.table import (
    Function,
    Language,
    Parameter,
    Recipe,
    field_text,
    text_of,
)

_FUNCTIONS = "function_declaration", "function_expression", "arrow_function", "method_definition"
_CALL_AT_THE_END = "\n;puzzlescope.call(() => eval(process.env.PUZZLESCOPE_CALL));\n"


def _recipe(root: Node, _beside: Sequence[str], _is_traced: bool) -> Recipe:
    is_module = any(node.type in ("import_statement", "export_statement") for node in root.children)
    main = "my_code.mjs" if is_module else "my_code.cjs"
    run = "node", "--max-old-space-size=400", "-r", "{build}/puzzlescope.cjs", f"{{build}}/{main}"
    return Recipe(main, (), run, {"puzzlescope.cjs": "trace.js"}, _CALL_AT_THE_END)


def _function_at(node: Node) -> Function | None:
    """One that can pause is left out, since its calls do not nest."""
    if node.type not in _FUNCTIONS or any(child.type in ("async", "*") for child in node.children):
        return None
    name = field_text(node, "name") or (field_text(node.parent, "name") if node.parent else "")
    listed, only = node.child_by_field_name("parameters"), node.child_by_field_name("parameter")
    given = listed.named_children if listed else [only] if only else []
    names = (text_of(one.child_by_field_name("left") or one) for one in given)
    parameters = [Parameter(one, True) for one in names if one.isidentifier()]
    return Function(name, parameters) if name.isidentifier() else None


LANGUAGE = Language(
    title="JavaScript",
    tools=("node",),
    to_install="Node.js",
    grammar=tree_sitter_javascript.language,
    recipe=_recipe,
    function_at=_function_at,
    enter=";puzzlescope.enter({function}); {sizes}{values}puzzlescope.end(); try {{",
    leave="}} finally {{ puzzlescope.leave({function}); }}",
    line=";puzzlescope.line({line}); {values}puzzlescope.end();",
    value="puzzlescope.value({name}); ",
    size="{name} = puzzlescope.size({number}, {name}); ",
    reads_input=r"\b(prompt|question|readFileSync)\s*\(|\.on(ce)?\(\s*.(line|data)\b",
    beside=r"""['"]\./(\w+)(?:\.\w+)?['"]""",
    suffixes=(".js", ".mjs"),
    megabytes=4096,
    reads_ahead=True,
)
