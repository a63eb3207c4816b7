"""A variable's value as short text. The learner's own `__repr__` is never run for it."""

import json
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from types import (
    BuiltinFunctionType,
    FunctionType,
    GetSetDescriptorType,
    MemberDescriptorType,
    ModuleType,
)
from zlib import crc32

PLAIN = frozenset({int, str, float, bool, type(None)})
"""Kinds of value that never change."""

_MOST_ITEMS, _MOST_CHARACTERS = 8, 60
_BRACKETS = {list: "[]", deque: "[]", tuple: "()", set: "{}", frozenset: "{}"}


def is_data(name: object, value: object) -> bool:
    is_code = isinstance(value, FunctionType | BuiltinFunctionType | ModuleType | type)
    return isinstance(name, str) and not name.startswith("__") and not is_code


def brief(value: object, special: Callable[[object], str | None], depth: int = 2) -> str:
    """`special` has the first say, for the puzzle's own kinds of value."""

    def inner(item: object) -> str:
        return brief(item, special, depth - 1)

    if isinstance(value, int) and value.bit_length() > 190:
        return "…"
    if type(value) in PLAIN or type(value) is range:
        text = repr(value[: _MOST_CHARACTERS + 1] if isinstance(value, str) else value)
    elif words := special(value):
        text = words
    elif depth < 0:
        text = "…"
    elif isinstance(value, dict):
        text = _listed("{}", (f"{inner(key)}: {inner(item)}" for key, item in dict.items(value)))
    elif isinstance(value, list | deque | tuple | set | frozenset):
        kind = next(kind for kind in _BRACKETS if isinstance(value, kind))
        text = _listed(_BRACKETS[kind], map(inner, kind.__iter__(value)))  # type: ignore[attr-defined]
    elif type(value).__module__ == "__main__":
        text = type(value).__name__ + _listed("()", map(inner, fields_of(value).values()))
    else:
        text = f"<{type(value).__name__}>"
    return text if len(text) <= _MOST_CHARACTERS else text[: _MOST_CHARACTERS - 1] + "…"


def whole_text(value: object, special: Callable[[object], str | None]) -> str:
    """Return a text that only an equal result has: a long one ends with a sum of all of it."""
    text = brief(value, special)
    if "…" not in text:
        return text
    try:
        return f"{text} #{crc32(json.dumps(value, sort_keys=True, default=sorted).encode()):08x}"
    except (TypeError, ValueError, RecursionError):
        return text


def fields_of(value: object) -> dict[str, object]:
    """Return an object's attributes, from its dictionary and its slots."""
    fields = {}
    for kind in type(value).__mro__:
        for name, member in vars(kind).items():
            with suppress(AttributeError):  # a slot may be empty
                if type(member) is MemberDescriptorType:
                    fields[name] = member.__get__(value)
                elif name == "__dict__" and type(member) is GetSetDescriptorType:
                    fields.update(member.__get__(value))
    return fields


def _listed(brackets: str, items: Iterable[str]) -> str:
    shown = list(islice(items, _MOST_ITEMS + 1))
    shown[_MOST_ITEMS:] = ["…"] if shown[_MOST_ITEMS:] else []
    return brackets[0] + ", ".join(shown) + brackets[1]
