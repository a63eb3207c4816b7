"""Puts the trace's calls into a program. Every line keeps its number."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import tree_sitter
from tree_sitter import Node

from puzzlescope_core.learner.languages.table import Function, Language, nodes_within, text_of

_BLOCKS = "block", "compound_statement", "statement_block"
_HAVE_STATEMENTS = (
    *_BLOCKS,
    "program",
    *("case_statement", "switch_block_statement_group", "switch_case", "switch_default"),
)
_DECLARATIONS = (
    *("declaration", "local_variable_declaration", "lexical_declaration", "variable_declaration"),
    *("for_range_loop", "switch_expression"),
)
_NOT_RUN = "case_statement", "labeled_statement", "import_statement", "export_statement"
_PLACES_PER_FUNCTION = 100


class Defined(NamedTuple):
    function: Function
    line: int


class Traced(NamedTuple):
    source: str
    functions: Sequence[Defined]
    """By the numbers that the marks give them."""

    def parameter_number(self, function: str, parameter: str) -> int:
        """Return the number by which a run is told to resize it, or -1."""
        for number, (one, _) in enumerate(self.functions):
            if one.name == function and (parameter, True) in one.parameters:
                return number * _PLACES_PER_FUNCTION + one.parameters.index((parameter, True))
        return -1


def parsed(source: str, language: Language) -> Node:
    parser = tree_sitter.Parser(tree_sitter.Language(language.grammar()))
    return parser.parse(source.encode(errors="replace")).root_node


def with_trace(source: str, language: Language) -> Traced:
    for pattern, replacement in language.replacements.items():
        source = re.sub(pattern, replacement, source)
    inserter, data = _Inserter(language), source.encode(errors="replace")
    parts, done = [], 0
    for place, text in inserter.within(parsed(source, language), ""):
        parts += [data[done:place], text.encode()]
        done = place
    return Traced(b"".join([*parts, data[done:]]).decode(), inserter.functions)


def unused_function(source: str, language: Language) -> Function | None:
    """Return the last function that takes arguments, and that nothing outside itself calls."""
    unused = [
        function
        for node in nodes_within(parsed(source, language))
        if (function := language.function_at(node)) and function.parameters
        if not _is_called_outside(function.name, node)
    ]
    return unused[-1] if unused else None


def _is_called_outside(name: str, definition: Node) -> bool:
    root = definition
    while root.parent:
        root = root.parent
    calls = (node for node in nodes_within(root) if node.type == "call_expression")
    own = range(definition.start_byte, definition.end_byte)
    return any(text_of(call.child(0)) == name and call.start_byte not in own for call in calls)


class _Inserter:
    def __init__(self, language: Language) -> None:
        self._language = language
        self.functions: list[Defined] = []

    def within(self, node: Node, values: str) -> Iterator[tuple[int, str]]:
        """Yield each text with its place, in order. `values` reports the arguments at each line."""
        if node.type in self._language.sealed:
            return
        function, body = self._language.function_at(node), node.child_by_field_name("body")
        if function and body:
            yield from self._in_function(function, node, body)
            return
        for child in node.named_children:
            line = self._language.line.format(line=child.start_point.row + 1, values=values)
            if not _is_statement(child):
                yield from self.within(child, values)
            elif node.type in _HAVE_STATEMENTS:
                yield child.start_byte, line
                yield from self.within(child, values)
            elif _is_lone_body(child, node):
                yield child.start_byte, "{" + line
                yield from self.within(child, values)
                yield child.end_byte, "}"
            else:
                yield from self.within(child, values)

    def _in_function(self, function: Function, node: Node, body: Node) -> Iterator[tuple[int, str]]:
        language, number = self._language, len(self.functions)
        function = function._replace(parameters=()) if function.name == "main" else function
        self.functions.append(Defined(function, node.start_point.row + 1))
        values = "".join(language.value.format(name=name) for name, _ in function.parameters)
        sizes = "".join(
            language.size.format(name=name, number=number * _PLACES_PER_FUNCTION + place)
            for place, (name, may_be_size) in enumerate(function.parameters)
            if may_be_size
        )
        enter = language.enter.format(function=number, sizes=sizes, values=values)
        leave = language.leave.format(function=number)
        if body.type not in _BLOCKS:  # an arrow to an expression
            yield body.start_byte, f"{{{enter} return ("
            yield body.end_byte, f"); {leave}}}"
            return
        directives = [one.end_byte for one in body.named_children[:1] if _is_directive(one)]
        yield max([body.start_byte + 1, *directives]), enter
        names = "|".join(re.escape(name) for name, _ in function.parameters)
        change = rf"\b({names})\s*([-+*/]?=(?!=)|--|\+\+)|(--|\+\+)\s*({names})\b"
        yield from self.within(body, values if re.search(change, text_of(body)) else "")
        yield body.end_byte - 1, leave


def _is_statement(node: Node) -> bool:
    is_one = node.type.endswith("_statement") or node.type in _DECLARATIONS
    return (
        is_one
        and node.type not in (*_BLOCKS, *_NOT_RUN, "empty_statement")
        and not _is_directive(node)
    )


def _is_directive(node: Node) -> bool:
    """Say whether it is a "use strict", which must stay first."""
    return node.type == "expression_statement" and [one.type for one in node.named_children] == [
        "string"
    ]


def _is_lone_body(node: Node, parent: Node) -> bool:
    """Say whether it is the body of an `if` or a loop, and has no braces."""
    bodies = map(parent.child_by_field_name, ("body", "consequence", "alternative"))
    return parent.type == "else_clause" or node in bodies
