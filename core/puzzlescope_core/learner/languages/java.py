"""Java."""

import re
from collections.abc import Sequence

import tree_sitter_java
from tree_sitter import Node

from puzzlescope_core.learner.languages.table import (
    Function,
    Language,
    Parameter,
    Recipe,
    field_text,
    nodes_within,
    support_text,
    text_of,
)

_QUICK_START = (
    *("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx400m"),
    *("-XX:CompressedClassSpaceSize=64m", "-XX:ReservedCodeCacheSize=48m"),
    *("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Duser.language=en"),
)
_COMPILE = (
    *("javac", *(f"-J{option}" for option in _QUICK_START), "-encoding", "UTF-8", "-nowarn"),
    *("-proc:none", "-XDstringConcat=inline", "-sourcepath", ".", "-d", "."),
)


def _recipe(root: Node, _beside: Sequence[str], is_traced: bool) -> Recipe:
    """The file must be named after its public class, whatever the learner called it."""
    heads = (
        text_of(node.child(0)).split() if node.children else [] for node in root.named_children
    )
    public = (
        node for node, head in zip(root.named_children, heads, strict=True) if "public" in head
    )
    name = next((field_text(node, "name") for node in public), "") or "Program"
    main = _main_class(root)
    run = ("java", *_QUICK_START, "-cp", "{build}", main) if main else ()
    ending = support_text("Trace.java") if is_traced else ""
    return Recipe(f"{name}.java", (*_COMPILE, f"{name}.java"), run, {}, ending)


def _main_class(root: Node) -> str:
    methods = (node for node in nodes_within(root) if node.type == "method_declaration")
    node = next((method for method in methods if field_text(method, "name") == "main"), None)
    classes: list[str] = []
    while node and (node := node.parent):
        classes[:0] = [field_text(node, "name")] if node.type.endswith("_declaration") else []
    packages = (node for node in root.named_children if node.type == "package_declaration")
    prefix = "".join(f"{text_of(node.named_children[-1])}." for node in packages)
    return prefix + "$".join(classes) if classes else ""


def _function_at(node: Node) -> Function | None:
    if node.type != "method_declaration" or not (listed := node.child_by_field_name("parameters")):
        return None
    parameters = [
        Parameter(field_text(one, "name"), bool(re.match(r"(int|long) \w+$", text_of(one))))
        for one in listed.named_children
        if one.type == "formal_parameter"
    ]
    return Function(field_text(node, "name"), parameters)


LANGUAGE = Language(
    title="Java",
    tools=("javac", "java"),
    to_install="JDK",
    grammar=tree_sitter_java.language,
    recipe=_recipe,
    function_at=_function_at,
    enter="PuzzlescopeTrace.enter({function}); {sizes}{values}PuzzlescopeTrace.end(); try {{",
    leave="}} finally {{ PuzzlescopeTrace.leave({function}); }}",
    line="PuzzlescopeTrace.line({line}); {values}PuzzlescopeTrace.end();",
    value="PuzzlescopeTrace.value({name}); ",
    size="{name} = PuzzlescopeTrace.size({number}, {name}); ",
    reads_input=r"\.next(Int|Line|Long|Short|Byte)?\s*\(\s*\)|\.read(Line)?\s*\(",
    beside=r"\b([A-Z]\w*)\b",
    suffixes=(".java",),
    megabytes=2048,
    sealed=("lambda_expression", "static_initializer"),
)
