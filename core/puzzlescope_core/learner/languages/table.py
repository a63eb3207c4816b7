"""What must be known of a language to build, run and trace a program in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import NamedTuple

from tree_sitter import Node

from puzzlescope_assets import TRACING

_MODULES = {"java": "java", "c": "c", "c++": "cpp", "javascript": "javascript"}
NAMES = tuple(_MODULES)


class Parameter(NamedTuple):
    name: str
    may_be_size: bool
    """Whether it can hold a whole number, and can be given another."""


class Function(NamedTuple):
    name: str
    parameters: Sequence[Parameter]


class Recipe(NamedTuple):
    """Commands are run in the folder that has the files. {build} stands for that folder."""

    main_file: str
    compile: Sequence[str]
    """Empty for a language that needs no compiler."""
    run: Sequence[str]
    """Empty if the program has no place to start."""
    support: Mapping[str, str]
    """Our own files that go beside it: the name of each in the assets, by its name there."""
    ending: str = ""
    """Code that is added after the program's last line."""


@dataclass(frozen=True)
class Language:
    title: str
    tools: Sequence[str]
    to_install: str
    grammar: Callable[[], object]
    recipe: Callable[[Node, Sequence[str], bool], Recipe]
    """Takes the program's tree, the names of the files beside it, and whether it is traced."""
    function_at: Callable[[Node], Function | None]
    """Gives the function that a node defines, if its calls are to be traced."""
    enter: str
    leave: str
    """What is put around a function's body. The gaps are {function}, {sizes} and {values}."""
    line: str
    """What is put before a statement. The gaps are {line} and {values}."""
    value: str
    size: str
    """How {name} is reported, and how it gets another size if it is parameter {number}."""
    reads_input: str
    """A pattern for a line that does."""
    beside: str
    """A pattern for the mention of another file. Its group is that file's name, less the suffix."""
    suffixes: Sequence[str]
    megabytes: int
    """Of address space, which a virtual machine needs far more of than it uses."""
    reads_ahead: bool = False
    """Whether programs take all their input at once, asked for or not."""
    sealed: Sequence[str] = ()
    """The kinds of node in which nothing is traced."""
    replacements: Mapping[str, str] = field(default_factory=dict)
    """By pattern, for code that would put the marks out of order."""


def language_named(name: str) -> Language:
    module = import_module(f"puzzlescope_core.learner.languages.{_MODULES[name]}")
    language: Language = module.LANGUAGE
    return language


def text_of(node: Node | None) -> str:
    return (node.text or b"").decode(errors="replace") if node else ""


def field_text(node: Node, name: str) -> str:
    return text_of(node.child_by_field_name(name))


def nodes_within(root: Node) -> list[Node]:
    """Return it and all below it, in the order of the source."""
    found, waiting = [], [root]
    while waiting:
        found.append(node := waiting.pop())
        waiting += reversed(node.named_children)
    return found


def support_text(name: str) -> str:
    return (TRACING / name).read_text("utf-8")
